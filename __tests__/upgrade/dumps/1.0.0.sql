CREATE SCHEMA drizzle;
CREATE TYPE public.bot_level AS ENUM (
    'easy',
    'normal',
    'hard'
);
CREATE TYPE public.pace AS ENUM (
    'slow',
    'normal',
    'fast'
);
CREATE TYPE public.special_card_name AS ENUM (
    'magician',
    'dog',
    'broom',
    'eyes',
    'padlock'
);
CREATE TYPE public.suit AS ENUM (
    'spades',
    'hearts',
    'diamonds',
    'clubs'
);
CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);
CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;
CREATE TABLE public.decks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    title text NOT NULL,
    draft jsonb NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    published jsonb,
    link text,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    kind text NOT NULL,
    status smallint NOT NULL,
    version integer NOT NULL,
    rules_version smallint NOT NULL,
    creation text NOT NULL,
    seed text NOT NULL,
    options jsonb NOT NULL,
    kit jsonb NOT NULL,
    own_deck_id uuid,
    seat_count smallint NOT NULL,
    host smallint NOT NULL,
    round integer NOT NULL,
    is_competitive boolean NOT NULL,
    is_listed boolean NOT NULL,
    starts_itself boolean NOT NULL,
    playing_time smallint NOT NULL,
    pace public.pace NOT NULL,
    deadline timestamp with time zone,
    successor text,
    deck smallint[],
    turn integer,
    initial_cards smallint,
    shop jsonb,
    board jsonb,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT games_status CHECK (((status >= 0) AND (status <= 3)))
);
CREATE TABLE public.moves (
    game_id text NOT NULL,
    version integer NOT NULL,
    seat smallint,
    move_id text NOT NULL,
    move jsonb,
    command text,
    events jsonb NOT NULL,
    notes jsonb NOT NULL,
    deal jsonb,
    played_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.normal_cards (
    id smallint NOT NULL,
    number smallint,
    color public.suit,
    joker boolean NOT NULL,
    image text NOT NULL
);
CREATE TABLE public.pictures (
    id text NOT NULL,
    deck_id uuid NOT NULL,
    bytes bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.players (
    game_id text NOT NULL,
    number smallint NOT NULL,
    user_id uuid,
    guest_id text,
    bot public.bot_level,
    name text NOT NULL,
    salt text,
    is_held boolean NOT NULL,
    missed_turns smallint NOT NULL,
    wants_again boolean NOT NULL,
    place smallint,
    points integer,
    points_earned integer,
    has_played boolean,
    normal_cards smallint[],
    special_cards public.special_card_name[],
    joined_at timestamp with time zone DEFAULT now() NOT NULL,
    present_until timestamp with time zone DEFAULT now() NOT NULL,
    phrase text,
    phrase_at timestamp with time zone,
    CONSTRAINT players_one_owner CHECK ((num_nonnulls(user_id, guest_id, bot) <= 1)),
    CONSTRAINT players_points CHECK (((points >= 0) AND (points <= points_earned)))
);
CREATE TABLE public.rate_limits (
    key text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE public.special_cards (
    name public.special_card_name NOT NULL,
    description text NOT NULL,
    image text NOT NULL
);
CREATE TABLE public.squares (
    game_id text NOT NULL,
    number smallint NOT NULL,
    cards smallint[] NOT NULL,
    jokers jsonb NOT NULL,
    special_card public.special_card_name,
    locked_by smallint,
    player_id smallint NOT NULL,
    CONSTRAINT squares_hold_a_meld CHECK ((cardinality(cards) >= 3)),
    CONSTRAINT squares_lock_has_owner CHECK (((special_card IS NULL) = (locked_by IS NULL)))
);
CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    mail text NOT NULL,
    username text NOT NULL,
    username_key text NOT NULL,
    password text NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    played_matches integer DEFAULT 0 NOT NULL,
    ranked_wins integer DEFAULT 0 NOT NULL,
    ranked_matches integer DEFAULT 0 NOT NULL,
    session_version integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT users_wins_within_matches CHECK (((wins >= 0) AND (wins <= played_matches)))
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES
	(1, '69cc72506520ba0e1fe3444271d863586e4a55d0f444336571e649c5baaf42df', 1798184206732),
	(2, 'cabb48a78a048391edef0312b0d8f0fb29b8fca3a21a4dd9d8ee74a8ae7e0010', 1798184692464);
INSERT INTO public.decks VALUES
	('89bae9c3-2a69-4396-a30a-c747c00e6b74', '300a237f-41ee-45ce-9b77-2cef9f7bb38f', 'L’aula', '{"cards": [{"file": "", "name": "Face 0", "size": 0, "values": [0, 0, 0], "picture": "k_1Vz6xBraCNk8jyN6chgw"}, {"file": "", "name": "Face 1", "size": 0, "values": [1, 0, 0], "picture": "iZraN1_vIS1yPs1fkYKoSw"}, {"file": "", "name": "Face 2", "size": 0, "values": [0, 1, 0], "picture": "AqJIQUN4MLhhN-mwEdVymA"}, {"file": "", "name": "Face 3", "size": 0, "values": [1, 1, 0], "picture": "D4sQ4cAohDkQWN9NC1VkfQ"}, {"file": "", "name": "Face 4", "size": 0, "values": [0, 0, 1], "picture": "cNKWv1u40CSiYFla4iTFjg"}, {"file": "", "name": "Face 5", "size": 0, "values": [1, 0, 1], "picture": "AMLuwx3YnjxmIEmHKBKxhw"}, {"file": "", "name": "Face 6", "size": 0, "values": [0, 1, 1], "picture": "h31_WeBRys4vrsBkXcXLJA"}, {"file": "", "name": "Face 7", "size": 0, "values": [1, 1, 1], "picture": "yuvJyIGqIxjw14TBvPWQZA"}], "texts": [], "title": "L’aula", "traits": [{"name": "hat", "values": ["yes", "no"], "questions": {}}, {"name": "glasses", "values": ["yes", "no"], "questions": {}}, {"name": "beard", "values": ["yes", "no"], "questions": {}}]}', 1, '{"cards": [{"name": "Face 0", "image": "/api/pictures/k_1Vz6xBraCNk8jyN6chgw", "values": [0, 0, 0]}, {"name": "Face 1", "image": "/api/pictures/iZraN1_vIS1yPs1fkYKoSw", "values": [1, 0, 0]}, {"name": "Face 2", "image": "/api/pictures/AqJIQUN4MLhhN-mwEdVymA", "values": [0, 1, 0]}, {"name": "Face 3", "image": "/api/pictures/D4sQ4cAohDkQWN9NC1VkfQ", "values": [1, 1, 0]}, {"name": "Face 4", "image": "/api/pictures/cNKWv1u40CSiYFla4iTFjg", "values": [0, 0, 1]}, {"name": "Face 5", "image": "/api/pictures/AMLuwx3YnjxmIEmHKBKxhw", "values": [1, 0, 1]}, {"name": "Face 6", "image": "/api/pictures/h31_WeBRys4vrsBkXcXLJA", "values": [0, 1, 1]}, {"name": "Face 7", "image": "/api/pictures/yuvJyIGqIxjw14TBvPWQZA", "values": [1, 1, 1]}], "traits": [{"name": "hat", "values": ["yes", "no"], "questions": {}}, {"name": "glasses", "values": ["yes", "no"], "questions": {}}, {"name": "beard", "values": ["yes", "no"], "questions": {}}]}', 'LyULDpX9zuPZ4-N3DTPHMA', '2026-12-25 09:00:04.933537+00');
INSERT INTO public.games VALUES
	('bead714c77a2749e268514e5', 'memory', 2, 25, 1, '-kAzAnyQXd5SHd0KmaDwELSKVlUrDGvQ7fAdLkWlSSk', '5612f1a7c0ac3afec228b6782c681aa0e390585b9725b2cad9a731ce56c05ed9', '{"pairs": 6, "withClues": false}', '{"cards": [{"id": "sun", "name": {"ca": "Sol", "en": "Sun", "es": "Sol"}, "clues": [{"ca": "L’estrella que ens dona llum i escalfor", "en": "The star that gives us light and heat", "es": "La estrella que nos da luz y calor"}, {"ca": "Els vuit planetes giren al meu voltant", "en": "All eight planets go around me", "es": "Los ocho planetas giran a mi alrededor"}], "facts": [{"ca": "El Sol és una estrella. A dins hi cabrien més d’un milió de Terres!", "en": "The Sun is a star. More than a million Earths would fit inside it!", "es": "El Sol es una estrella. ¡Dentro cabrían más de un millón de Tierras!"}, {"ca": "La llum del Sol triga uns 8 minuts a arribar fins a tu.", "en": "Light from the Sun takes about 8 minutes to reach you.", "es": "La luz del Sol tarda unos 8 minutos en llegar hasta ti."}, {"ca": "La superfície del Sol és a uns 5.500 °C, molt més calenta que la lava.", "en": "The Sun’s surface is about 5,500 °C, far hotter than lava.", "es": "La superficie del Sol está a unos 5500 °C, mucho más caliente que la lava."}], "image": "sun.svg"}, {"id": "earth", "name": {"ca": "Terra", "en": "Earth", "es": "Tierra"}, "clues": [{"ca": "El planeta on vius", "en": "The planet you live on", "es": "El planeta donde vives"}, {"ca": "El tercer planeta des del Sol", "en": "The third planet from the Sun", "es": "El tercer planeta desde el Sol"}], "facts": [{"ca": "La Terra és l’únic lloc on sabem que hi ha vida.", "en": "Earth is the only place where we know there is life.", "es": "La Tierra es el único lugar donde sabemos que hay vida."}, {"ca": "Els oceans cobreixen més de dos terços de la Terra.", "en": "Oceans cover more than two thirds of Earth.", "es": "Los océanos cubren más de dos tercios de la Tierra."}, {"ca": "La Terra triga 365 dies i una mica més a fer la volta al Sol. Per això hi ha anys de traspàs.", "en": "Earth takes 365 days and a bit to go around the Sun. That is why we have leap years.", "es": "La Tierra tarda 365 días y un poco más en rodear el Sol. Por eso hay años bisiestos."}], "image": "earth.svg"}, {"id": "moon", "name": {"ca": "Lluna", "en": "Moon", "es": "Luna"}, "clues": [{"ca": "Faig la volta a la Terra cada mes", "en": "I go around Earth every month", "es": "Doy la vuelta a la Tierra cada mes"}, {"ca": "Neil Armstrong hi va fer un petit pas", "en": "Neil Armstrong took one small step here", "es": "Neil Armstrong dio aquí un pequeño paso"}], "facts": [{"ca": "Les primeres persones van trepitjar la Lluna el 1969. Allà no hi ha vent que esborri les petjades.", "en": "People first walked on the Moon in 1969. There is no wind there to blow footprints away.", "es": "Las primeras personas pisaron la Luna en 1969. Allí no hay viento que borre las huellas."}, {"ca": "La Lluna fa una volta a la Terra cada 27 dies i sempre ens ensenya la mateixa cara.", "en": "The Moon goes around Earth every 27 days, and always shows us the same side.", "es": "La Luna da una vuelta a la Tierra cada 27 días y siempre nos enseña la misma cara."}, {"ca": "La Lluna és a 384.000 km. Hi cabrien 30 Terres en fila fins a arribar-hi!", "en": "The Moon is 384,000 km away. You could line up 30 Earths in the gap!", "es": "La Luna está a 384.000 km. ¡Cabrían 30 Tierras en fila hasta ella!"}], "image": "moon.svg"}, {"id": "mars", "name": {"ca": "Mart", "en": "Mars", "es": "Marte"}, "clues": [{"ca": "Em diuen el planeta vermell", "en": "They call me the red planet", "es": "Me llaman el planeta rojo"}, {"ca": "El quart planeta des del Sol", "en": "The fourth planet from the Sun", "es": "El cuarto planeta desde el Sol"}], "facts": [{"ca": "Mart és vermell perquè la seva pols està rovellada, com un clau vell.", "en": "Mars is red because its dust is rusty, like an old nail.", "es": "Marte es rojo porque su polvo está oxidado, como un clavo viejo."}, {"ca": "El mont Olimp, un volcà de Mart, és més del doble d’alt que l’Everest.", "en": "Olympus Mons, a volcano on Mars, is more than twice as tall as Everest.", "es": "El monte Olimpo, un volcán de Marte, es más del doble de alto que el Everest."}, {"ca": "Un any a Mart dura 687 dies. Allà tindries més o menys la meitat d’anys!", "en": "A year on Mars lasts 687 days. There you would be about half your age!", "es": "Un año en Marte dura 687 días. ¡Allí tendrías más o menos la mitad de años!"}], "image": "mars.svg"}, {"id": "jupiter", "name": {"ca": "Júpiter", "en": "Jupiter", "es": "Júpiter"}, "clues": [{"ca": "El planeta més gran", "en": "The biggest planet", "es": "El planeta más grande"}, {"ca": "Tinc la Gran Taca Vermella", "en": "I have the Great Red Spot", "es": "Tengo la Gran Mancha Roja"}], "facts": [{"ca": "Júpiter és el planeta més gran: és tan ample com 11 Terres en fila.", "en": "Jupiter is the biggest planet, as wide as 11 Earths in a row.", "es": "Júpiter es el planeta más grande: es tan ancho como 11 Tierras en fila."}, {"ca": "La Gran Taca Vermella de Júpiter és una tempesta que dura des de fa més de cent anys.", "en": "Jupiter’s Great Red Spot is a storm that has blown for over a hundred years.", "es": "La Gran Mancha Roja de Júpiter es una tormenta que dura desde hace más de cien años."}, {"ca": "Júpiter és el planeta que gira més de pressa: el seu dia dura unes 10 hores.", "en": "Jupiter spins faster than any other planet: its day lasts about 10 hours.", "es": "Júpiter es el planeta que gira más deprisa: su día dura unas 10 horas."}], "image": "jupiter.svg"}, {"id": "saturn", "name": {"ca": "Saturn", "en": "Saturn", "es": "Saturno"}, "clues": [{"ca": "El sisè planeta des del Sol", "en": "The sixth planet from the Sun", "es": "El sexto planeta desde el Sol"}, {"ca": "El segon planeta més gran", "en": "The second biggest planet", "es": "El segundo planeta más grande"}], "facts": [{"ca": "Els anells de Saturn són trossos de gel: uns com grans de sorra i d’altres com cases.", "en": "Saturn’s rings are bits of ice, some as small as sand and some as big as houses.", "es": "Los anillos de Saturno son trozos de hielo: unos como granos de arena y otros como casas."}, {"ca": "Saturn és més lleuger que l’aigua. Suraria en una banyera gegant!", "en": "Saturn is lighter than water. It would float in a giant bath!", "es": "Saturno es más ligero que el agua. ¡Flotaría en una bañera gigante!"}, {"ca": "Saturn triga uns 29 anys a fer una volta al Sol.", "en": "Saturn takes about 29 years to go around the Sun once.", "es": "Saturno tarda unos 29 años en dar una vuelta al Sol."}], "image": "saturn.svg"}]}', NULL, 2, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"board": {"miss": null, "open": null, "size": 12, "turn": {"seat": 0, "count": 12}, "pairs": [{"seat": 0, "first": {"face": {"card": 4, "clue": null}, "position": 0}, "second": {"face": {"card": 4, "clue": null}, "position": 8}}, {"seat": 1, "first": {"face": {"card": 0, "clue": null}, "position": 6}, "second": {"face": {"card": 0, "clue": null}, "position": 1}}, {"seat": 1, "first": {"face": {"card": 5, "clue": null}, "position": 5}, "second": {"face": {"card": 5, "clue": null}, "position": 9}}, {"seat": 0, "first": {"face": {"card": 1, "clue": null}, "position": 2}, "second": {"face": {"card": 1, "clue": null}, "position": 7}}, {"seat": 0, "first": {"face": {"card": 3, "clue": null}, "position": 4}, "second": {"face": {"card": 3, "clue": null}, "position": 10}}, {"seat": 0, "first": {"face": {"card": 2, "clue": null}, "position": 3}, "second": {"face": {"card": 2, "clue": null}, "position": 11}}], "seatCount": 2, "withClues": false, "factNumber": 1879}, "shown": [11, 3, 10, 4, 7, 2, 9, 5, 1, 6, 8, 0], "layout": [{"card": 4, "clue": null}, {"card": 0, "clue": null}, {"card": 1, "clue": null}, {"card": 2, "clue": null}, {"card": 3, "clue": null}, {"card": 5, "clue": null}, {"card": 0, "clue": null}, {"card": 1, "clue": null}, {"card": 4, "clue": null}, {"card": 5, "clue": null}, {"card": 3, "clue": null}, {"card": 2, "clue": null}]}', '2026-12-25 09:00:08.926141+00', '2026-12-25 09:00:09.216903+00'),
	('de348b5c096f1954a627298e', 'rummy', 2, 103, 1, '-fNJh4-OJ3_BvY1p_f-z32Ms_zrOldULxhYWTLf80cY', '03cf5d3633577b7e380904469583f8e665f38627d83ef2033a5763d20e778afc', '{"hints": true, "initialCards": 12}', '{"shop": {"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 8}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 16}}}', NULL, 4, 0, 0, true, false, false, 0, 'normal', NULL, NULL, '{105,78,100,97,55,31,102,0,101,103,89,47,38,44,26,85,14,88,13,74,37,73,63,94,33,16,53,34,66,71,60,50,8,80,92,20,46,3,28,59,83}', 32, 12, '{"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 7}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 10}}', '{"players": [{"laid": [15, 113], "swept": [59, 83], "pictures": []}, {"laid": [72], "swept": [], "pictures": []}, {"laid": [69], "swept": [], "pictures": []}, {"laid": [2, 93, 41], "swept": [], "pictures": []}], "hasDrawn": true, "idleTurns": 0, "nextJoker": 114, "beganWithEmptyStock": false}', '2026-12-25 09:00:05.037804+00', '2026-12-25 09:00:08.166432+00'),
	('52933dbe626402ca73590472', 'rummy', 1, 17, 1, 'TcZ7ZLUOpe84Kv0bS7a3-RsgrH7rhWYg8MBcDL6zZlo', '689766303ad09348fb7fcbe8f95440d414b5408e703a6129e2f21a5b8e6cec48', '{"hints": true, "initialCards": 12}', '{"shop": {"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 8}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 16}}}', NULL, 4, 0, 0, true, false, false, 0, 'normal', NULL, NULL, '{106,87,60,107,69,8,85,72,41,24,33,18,9,73,91,98,13,71,39,5,31,64,30,96,16,61,62,88,48,81,66,45,22,76,17,83,95,103,102,21,100,70,105,97,27,51,37,58,84,29,90,94,3,50,67,10,56,44,74,55}', 4, 12, '{"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 8}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 14}}', '{"players": [{"laid": [], "swept": [], "pictures": []}, {"laid": [], "swept": [], "pictures": []}, {"laid": [4, 43, 104, 63, 12, 52, 59, 46, 108], "swept": [], "pictures": []}, {"laid": [101, 49, 23, 89, 38, 78, 82, 20, 7, 53, 14, 109], "swept": [], "pictures": []}], "hasDrawn": false, "idleTurns": 0, "nextJoker": 110, "beganWithEmptyStock": false}', '2026-12-25 09:00:08.252581+00', '2026-12-25 09:00:08.791047+00'),
	('5cb15e4e6bbd9500048057c4', 'memory', 1, 36, 1, '7K706Wtn8xsxRoP9dA5gNe3-jZSbpqaKUUr8R6IMAHU', 'f14ea3481132d10477f858dbebfa0bd96454615bb846ffada1d65ba6d3a35dc1', '{"pairs": 6, "withClues": false}', '{"cards": [{"id": "sun", "name": {"ca": "Sol", "en": "Sun", "es": "Sol"}, "clues": [{"ca": "L’estrella que ens dona llum i escalfor", "en": "The star that gives us light and heat", "es": "La estrella que nos da luz y calor"}, {"ca": "Els vuit planetes giren al meu voltant", "en": "All eight planets go around me", "es": "Los ocho planetas giran a mi alrededor"}], "facts": [{"ca": "El Sol és una estrella. A dins hi cabrien més d’un milió de Terres!", "en": "The Sun is a star. More than a million Earths would fit inside it!", "es": "El Sol es una estrella. ¡Dentro cabrían más de un millón de Tierras!"}, {"ca": "La llum del Sol triga uns 8 minuts a arribar fins a tu.", "en": "Light from the Sun takes about 8 minutes to reach you.", "es": "La luz del Sol tarda unos 8 minutos en llegar hasta ti."}, {"ca": "La superfície del Sol és a uns 5.500 °C, molt més calenta que la lava.", "en": "The Sun’s surface is about 5,500 °C, far hotter than lava.", "es": "La superficie del Sol está a unos 5500 °C, mucho más caliente que la lava."}], "image": "sun.svg"}, {"id": "earth", "name": {"ca": "Terra", "en": "Earth", "es": "Tierra"}, "clues": [{"ca": "El planeta on vius", "en": "The planet you live on", "es": "El planeta donde vives"}, {"ca": "El tercer planeta des del Sol", "en": "The third planet from the Sun", "es": "El tercer planeta desde el Sol"}], "facts": [{"ca": "La Terra és l’únic lloc on sabem que hi ha vida.", "en": "Earth is the only place where we know there is life.", "es": "La Tierra es el único lugar donde sabemos que hay vida."}, {"ca": "Els oceans cobreixen més de dos terços de la Terra.", "en": "Oceans cover more than two thirds of Earth.", "es": "Los océanos cubren más de dos tercios de la Tierra."}, {"ca": "La Terra triga 365 dies i una mica més a fer la volta al Sol. Per això hi ha anys de traspàs.", "en": "Earth takes 365 days and a bit to go around the Sun. That is why we have leap years.", "es": "La Tierra tarda 365 días y un poco más en rodear el Sol. Por eso hay años bisiestos."}], "image": "earth.svg"}, {"id": "moon", "name": {"ca": "Lluna", "en": "Moon", "es": "Luna"}, "clues": [{"ca": "Faig la volta a la Terra cada mes", "en": "I go around Earth every month", "es": "Doy la vuelta a la Tierra cada mes"}, {"ca": "Neil Armstrong hi va fer un petit pas", "en": "Neil Armstrong took one small step here", "es": "Neil Armstrong dio aquí un pequeño paso"}], "facts": [{"ca": "Les primeres persones van trepitjar la Lluna el 1969. Allà no hi ha vent que esborri les petjades.", "en": "People first walked on the Moon in 1969. There is no wind there to blow footprints away.", "es": "Las primeras personas pisaron la Luna en 1969. Allí no hay viento que borre las huellas."}, {"ca": "La Lluna fa una volta a la Terra cada 27 dies i sempre ens ensenya la mateixa cara.", "en": "The Moon goes around Earth every 27 days, and always shows us the same side.", "es": "La Luna da una vuelta a la Tierra cada 27 días y siempre nos enseña la misma cara."}, {"ca": "La Lluna és a 384.000 km. Hi cabrien 30 Terres en fila fins a arribar-hi!", "en": "The Moon is 384,000 km away. You could line up 30 Earths in the gap!", "es": "La Luna está a 384.000 km. ¡Cabrían 30 Tierras en fila hasta ella!"}], "image": "moon.svg"}, {"id": "mars", "name": {"ca": "Mart", "en": "Mars", "es": "Marte"}, "clues": [{"ca": "Em diuen el planeta vermell", "en": "They call me the red planet", "es": "Me llaman el planeta rojo"}, {"ca": "El quart planeta des del Sol", "en": "The fourth planet from the Sun", "es": "El cuarto planeta desde el Sol"}], "facts": [{"ca": "Mart és vermell perquè la seva pols està rovellada, com un clau vell.", "en": "Mars is red because its dust is rusty, like an old nail.", "es": "Marte es rojo porque su polvo está oxidado, como un clavo viejo."}, {"ca": "El mont Olimp, un volcà de Mart, és més del doble d’alt que l’Everest.", "en": "Olympus Mons, a volcano on Mars, is more than twice as tall as Everest.", "es": "El monte Olimpo, un volcán de Marte, es más del doble de alto que el Everest."}, {"ca": "Un any a Mart dura 687 dies. Allà tindries més o menys la meitat d’anys!", "en": "A year on Mars lasts 687 days. There you would be about half your age!", "es": "Un año en Marte dura 687 días. ¡Allí tendrías más o menos la mitad de años!"}], "image": "mars.svg"}, {"id": "jupiter", "name": {"ca": "Júpiter", "en": "Jupiter", "es": "Júpiter"}, "clues": [{"ca": "El planeta més gran", "en": "The biggest planet", "es": "El planeta más grande"}, {"ca": "Tinc la Gran Taca Vermella", "en": "I have the Great Red Spot", "es": "Tengo la Gran Mancha Roja"}], "facts": [{"ca": "Júpiter és el planeta més gran: és tan ample com 11 Terres en fila.", "en": "Jupiter is the biggest planet, as wide as 11 Earths in a row.", "es": "Júpiter es el planeta más grande: es tan ancho como 11 Tierras en fila."}, {"ca": "La Gran Taca Vermella de Júpiter és una tempesta que dura des de fa més de cent anys.", "en": "Jupiter’s Great Red Spot is a storm that has blown for over a hundred years.", "es": "La Gran Mancha Roja de Júpiter es una tormenta que dura desde hace más de cien años."}, {"ca": "Júpiter és el planeta que gira més de pressa: el seu dia dura unes 10 hores.", "en": "Jupiter spins faster than any other planet: its day lasts about 10 hours.", "es": "Júpiter es el planeta que gira más deprisa: su día dura unas 10 horas."}], "image": "jupiter.svg"}, {"id": "saturn", "name": {"ca": "Saturn", "en": "Saturn", "es": "Saturno"}, "clues": [{"ca": "El sisè planeta des del Sol", "en": "The sixth planet from the Sun", "es": "El sexto planeta desde el Sol"}, {"ca": "El segon planeta més gran", "en": "The second biggest planet", "es": "El segundo planeta más grande"}], "facts": [{"ca": "Els anells de Saturn són trossos de gel: uns com grans de sorra i d’altres com cases.", "en": "Saturn’s rings are bits of ice, some as small as sand and some as big as houses.", "es": "Los anillos de Saturno son trozos de hielo: unos como granos de arena y otros como casas."}, {"ca": "Saturn és més lleuger que l’aigua. Suraria en una banyera gegant!", "en": "Saturn is lighter than water. It would float in a giant bath!", "es": "Saturno es más ligero que el agua. ¡Flotaría en una bañera gigante!"}, {"ca": "Saturn triga uns 29 anys a fer una volta al Sol.", "en": "Saturn takes about 29 years to go around the Sun once.", "es": "Saturno tarda unos 29 años en dar una vuelta al Sol."}], "image": "saturn.svg"}]}', NULL, 2, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"board": {"miss": null, "open": {"face": {"card": 5, "clue": null}, "position": 3}, "size": 12, "turn": {"seat": 1, "count": 17}, "pairs": [{"seat": 1, "first": {"face": {"card": 1, "clue": null}, "position": 5}, "second": {"face": {"card": 1, "clue": null}, "position": 1}}, {"seat": 1, "first": {"face": {"card": 3, "clue": null}, "position": 10}, "second": {"face": {"card": 3, "clue": null}, "position": 0}}], "seatCount": 2, "withClues": false, "factNumber": 169}, "shown": [3, 0, 10, 1, 5, 8, 11, 2, 7, 4, 6], "layout": [{"card": 3, "clue": null}, {"card": 1, "clue": null}, {"card": 0, "clue": null}, {"card": 5, "clue": null}, {"card": 2, "clue": null}, {"card": 1, "clue": null}, {"card": 0, "clue": null}, {"card": 4, "clue": null}, {"card": 2, "clue": null}, {"card": 4, "clue": null}, {"card": 3, "clue": null}, {"card": 5, "clue": null}]}', '2026-12-25 09:00:09.284953+00', '2026-12-25 09:00:09.804439+00'),
	('be606571fff987cd35abe7f1', 'who-is-who', 2, 13, 1, 'ISuh1OOdQgiVmeVESTZULrPfeBoUK8zOZfwsYNnvZyM', '87a029c1ae7488e55d0a363ec3c4097ff76f4b05be33973d3d253c82f3b40f28', '{"deck": "classic"}', '{"cards": [{"name": "Anna", "image": "/decks/classic/Anna.svg", "values": [0, 1, 0]}, {"name": "Biel", "image": "/decks/classic/Biel.svg", "values": [0, 0, 0]}, {"name": "Carla", "image": "/decks/classic/Carla.svg", "values": [1, 1, 0]}, {"name": "David", "image": "/decks/classic/David.svg", "values": [1, 0, 0]}, {"name": "Emma", "image": "/decks/classic/Emma.svg", "values": [1, 1, 1]}, {"name": "Ferran", "image": "/decks/classic/Ferran.svg", "values": [1, 0, 1]}, {"name": "Gael", "image": "/decks/classic/Gael.svg", "values": [0, 1, 1]}, {"name": "Hugo", "image": "/decks/classic/Hugo.svg", "values": [0, 0, 1]}, {"name": "Iris", "image": "/decks/classic/Iris.svg", "values": [0, 1, 2]}, {"name": "Jordi", "image": "/decks/classic/Jordi.svg", "values": [0, 0, 2]}, {"name": "Kai", "image": "/decks/classic/Kai.svg", "values": [1, 1, 2]}, {"name": "Leo", "image": "/decks/classic/Leo.svg", "values": [1, 0, 2]}], "traits": [{"name": "ulleres", "values": ["si", "no"], "questions": {}}, {"name": "barba", "values": ["si", "no"], "questions": {}}, {"name": "cabell", "values": ["ros", "castany", "bru"], "questions": {}}]}', NULL, 2, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"turn": {"seat": 0, "count": 8}, "faces": [[0, 1, 0], [0, 0, 0], [1, 1, 0], [1, 0, 0], [1, 1, 1], [1, 0, 1], [0, 1, 1], [0, 0, 1], [0, 1, 2], [0, 0, 2], [1, 1, 2], [1, 0, 2]], "boards": [{"cards": [2, 1, 3, 11, 4, 7, 0, 5, 10, 9, 8, 6], "isEasy": true, "answers": [{"isYes": true, "trait": 0, "value": 1}, {"isYes": true, "trait": 1, "value": 0}, {"isYes": false, "trait": 2, "value": 2}, {"isYes": true, "trait": 2, "value": 0}], "standing": [3], "hasTurnedSinceAsking": false}, {"cards": [8, 9, 11, 3, 4, 1, 10, 6, 5, 0, 7, 2], "isEasy": true, "answers": [{"isYes": false, "trait": 0, "value": 1}, {"isYes": false, "trait": 1, "value": 1}, {"isYes": false, "trait": 2, "value": 0}, {"isYes": true, "trait": 2, "value": 1}], "standing": [7], "hasTurnedSinceAsking": false}], "ending": {"card": 3, "seat": 0, "isRight": true}, "secrets": [3, 7], "valueCounts": [2, 2, 3]}', '2026-12-25 09:00:09.890067+00', '2026-12-25 09:00:10.175097+00'),
	('ff220fd258f8f0e3e9597d20', 'who-is-who', 1, 7, 1, 'ZptorPkPevuUC5V9zXpmPZQW7krRbPEgDsLrKFIya8M', 'cd5e7a049f297a6289917dfa94d0579fb5528d65e83bafdce17f54919ee430c0', '{"deck": "classic"}', '{"cards": [{"name": "Anna", "image": "/decks/classic/Anna.svg", "values": [0, 1, 0]}, {"name": "Biel", "image": "/decks/classic/Biel.svg", "values": [0, 0, 0]}, {"name": "Carla", "image": "/decks/classic/Carla.svg", "values": [1, 1, 0]}, {"name": "David", "image": "/decks/classic/David.svg", "values": [1, 0, 0]}, {"name": "Emma", "image": "/decks/classic/Emma.svg", "values": [1, 1, 1]}, {"name": "Ferran", "image": "/decks/classic/Ferran.svg", "values": [1, 0, 1]}, {"name": "Gael", "image": "/decks/classic/Gael.svg", "values": [0, 1, 1]}, {"name": "Hugo", "image": "/decks/classic/Hugo.svg", "values": [0, 0, 1]}, {"name": "Iris", "image": "/decks/classic/Iris.svg", "values": [0, 1, 2]}, {"name": "Jordi", "image": "/decks/classic/Jordi.svg", "values": [0, 0, 2]}, {"name": "Kai", "image": "/decks/classic/Kai.svg", "values": [1, 1, 2]}, {"name": "Leo", "image": "/decks/classic/Leo.svg", "values": [1, 0, 2]}], "traits": [{"name": "ulleres", "values": ["si", "no"], "questions": {}}, {"name": "barba", "values": ["si", "no"], "questions": {}}, {"name": "cabell", "values": ["ros", "castany", "bru"], "questions": {}}]}', NULL, 2, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"turn": {"seat": 1, "count": 3}, "faces": [[0, 1, 0], [0, 0, 0], [1, 1, 0], [1, 0, 0], [1, 1, 1], [1, 0, 1], [0, 1, 1], [0, 0, 1], [0, 1, 2], [0, 0, 2], [1, 1, 2], [1, 0, 2]], "boards": [{"cards": [6, 8, 3, 7, 9, 4, 11, 5, 1, 2, 0, 10], "isEasy": true, "answers": [{"isYes": false, "trait": 0, "value": 0}, {"isYes": true, "trait": 1, "value": 1}], "standing": [4, 2, 10], "hasTurnedSinceAsking": false}, {"cards": [1, 2, 6, 8, 4, 11, 5, 9, 10, 0, 3, 7], "isEasy": true, "answers": [{"isYes": true, "trait": 0, "value": 0}], "standing": [1, 6, 8, 9, 0, 7], "hasTurnedSinceAsking": false}], "ending": null, "secrets": [4, 0], "valueCounts": [2, 2, 3]}', '2026-12-25 09:00:10.257651+00', '2026-12-25 09:00:10.371456+00'),
	('4305115f7f3fa44197ccbadd', 'who-is-who', 2, 5, 1, 'ac75e_DCMOZ20ujF_z4hGPnq1VpKfRkkvUzrTNrQFz8', '2002074adf3d572740d45c0565fc2d47b2a9e15249664e0678f52119493e29d5', '{"deck": "LyULDpX9zuPZ4-N3DTPHMA"}', '{"cards": [{"name": "Face 0", "image": "/api/pictures/k_1Vz6xBraCNk8jyN6chgw", "values": [0, 0, 0]}, {"name": "Face 1", "image": "/api/pictures/iZraN1_vIS1yPs1fkYKoSw", "values": [1, 0, 0]}, {"name": "Face 2", "image": "/api/pictures/AqJIQUN4MLhhN-mwEdVymA", "values": [0, 1, 0]}, {"name": "Face 3", "image": "/api/pictures/D4sQ4cAohDkQWN9NC1VkfQ", "values": [1, 1, 0]}, {"name": "Face 4", "image": "/api/pictures/cNKWv1u40CSiYFla4iTFjg", "values": [0, 0, 1]}, {"name": "Face 5", "image": "/api/pictures/AMLuwx3YnjxmIEmHKBKxhw", "values": [1, 0, 1]}, {"name": "Face 6", "image": "/api/pictures/h31_WeBRys4vrsBkXcXLJA", "values": [0, 1, 1]}, {"name": "Face 7", "image": "/api/pictures/yuvJyIGqIxjw14TBvPWQZA", "values": [1, 1, 1]}], "traits": [{"name": "hat", "values": ["yes", "no"], "questions": {}}, {"name": "glasses", "values": ["yes", "no"], "questions": {}}, {"name": "beard", "values": ["yes", "no"], "questions": {}}]}', '89bae9c3-2a69-4396-a30a-c747c00e6b74', 1, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"turn": {"seat": 0, "count": 3}, "faces": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]], "boards": [{"cards": [5, 1, 0, 3, 6, 7, 4, 2], "isEasy": true, "answers": [{"isYes": true, "trait": 0, "value": 1}, {"isYes": true, "trait": 2, "value": 1}, {"isYes": true, "trait": 1, "value": 0}], "standing": [5], "hasTurnedSinceAsking": false}], "ending": {"card": 5, "seat": 0, "isRight": true}, "secrets": [5], "valueCounts": [2, 2, 2]}', '2026-12-25 09:00:10.474592+00', '2026-12-25 09:00:10.5129+00'),
	('edbe861315dc06da171f0880', 'who-is-who', 1, 3, 1, 'Wdj8NNNNgwEtSBwHAxapleYSQGdQKpQSQL9fsVH64IY', '5c5e7c4872231096e1b946f3262c67c8df5a778d0c45660509bb11a28def272b', '{"deck": "LyULDpX9zuPZ4-N3DTPHMA"}', '{"cards": [{"name": "Face 0", "image": "/api/pictures/k_1Vz6xBraCNk8jyN6chgw", "values": [0, 0, 0]}, {"name": "Face 1", "image": "/api/pictures/iZraN1_vIS1yPs1fkYKoSw", "values": [1, 0, 0]}, {"name": "Face 2", "image": "/api/pictures/AqJIQUN4MLhhN-mwEdVymA", "values": [0, 1, 0]}, {"name": "Face 3", "image": "/api/pictures/D4sQ4cAohDkQWN9NC1VkfQ", "values": [1, 1, 0]}, {"name": "Face 4", "image": "/api/pictures/cNKWv1u40CSiYFla4iTFjg", "values": [0, 0, 1]}, {"name": "Face 5", "image": "/api/pictures/AMLuwx3YnjxmIEmHKBKxhw", "values": [1, 0, 1]}, {"name": "Face 6", "image": "/api/pictures/h31_WeBRys4vrsBkXcXLJA", "values": [0, 1, 1]}, {"name": "Face 7", "image": "/api/pictures/yuvJyIGqIxjw14TBvPWQZA", "values": [1, 1, 1]}], "traits": [{"name": "hat", "values": ["yes", "no"], "questions": {}}, {"name": "glasses", "values": ["yes", "no"], "questions": {}}, {"name": "beard", "values": ["yes", "no"], "questions": {}}]}', '89bae9c3-2a69-4396-a30a-c747c00e6b74', 1, 0, 0, false, false, true, 0, 'normal', NULL, NULL, NULL, NULL, NULL, NULL, '{"turn": {"seat": 0, "count": 1}, "faces": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]], "boards": [{"cards": [4, 5, 3, 2, 1, 0, 7, 6], "isEasy": true, "answers": [{"isYes": true, "trait": 0, "value": 1}], "standing": [5, 3, 1, 7], "hasTurnedSinceAsking": false}], "ending": null, "secrets": [1], "valueCounts": [2, 2, 2]}', '2026-12-25 09:00:10.585675+00', '2026-12-25 09:00:10.619091+00');
INSERT INTO public.moves VALUES
	('de348b5c096f1954a627298e', 1, 0, 'server:1', NULL, 'create', '[]', '[]', NULL, '2026-12-25 09:00:05.037804+00'),
	('de348b5c096f1954a627298e', 2, 1, '6a7e8733-7eaf-4479-a04f-92314f63b114', NULL, 'join', '[]', '[{"seat": 1, "type": "joined"}]', NULL, '2026-12-25 09:00:05.103463+00'),
	('de348b5c096f1954a627298e', 3, 0, '30816f7e-db37-4f89-a8e9-fff30c4e4241', NULL, 'start', '[]', '[{"seat": null, "type": "started"}]', '{"shop": {"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 8}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 16}}, "turn": 3, "stock": [75, 104, 5, 99, 91, 40, 43, 32, 39, 77, 106, 30, 10, 56, 90, 93, 4, 72, 69, 41, 15, 105, 78, 100, 97, 55, 31, 102, 0, 101, 103, 89, 47, 38, 44, 26, 85, 14, 88, 13, 74, 37, 73, 63, 94, 33, 16, 53, 34, 66, 71, 60, 50, 8, 80, 92, 20, 46, 3, 28], "players": [{"hand": [25, 51, 21, 82, 95, 61, 42, 59, 87, 83, 24, 62], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [29, 22, 67, 1, 96, 81, 54, 27, 23, 52, 36, 19], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [107, 70, 49, 35, 12, 58, 9, 86, 79, 48, 84, 98], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [17, 64, 11, 76, 6, 18, 2, 68, 57, 45, 7, 65], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}], "squares": [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], "hasDrawn": false, "idleTurns": 0, "nextJoker": 108, "initialCards": 12, "beganWithEmptyStock": false}', '2026-12-25 09:00:05.147969+00'),
	('de348b5c096f1954a627298e', 4, 3, 'server:4', '{"type": "lay", "cards": [{"id": 68}, {"id": 17}, {"id": 18}], "square": 0}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 68}, {"id": 17}, {"id": 18}], "square": 0}]', '[]', NULL, '2026-12-25 09:00:05.174321+00'),
	('de348b5c096f1954a627298e', 5, 3, 'server:5', '{"type": "lay", "cards": [{"id": 57}, {"id": 6}, {"id": 7}], "square": 1}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 57}, {"id": 6}, {"id": 7}], "square": 1}]', '[]', NULL, '2026-12-25 09:00:05.221545+00'),
	('de348b5c096f1954a627298e', 6, 3, 'server:6', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 3, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.256154+00'),
	('de348b5c096f1954a627298e', 7, 3, 'server:7', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 3, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.288021+00'),
	('de348b5c096f1954a627298e', 8, 3, 'server:8', '{"type": "lay", "cards": [{"id": 11}, {"id": 76}, {"as": {"rank": 12, "suit": "diamonds"}, "id": 108}], "square": 2}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 11}, {"id": 76}, {"as": {"rank": 12, "suit": "diamonds"}, "id": 108}], "square": 2}]', '[]', NULL, '2026-12-25 09:00:05.322811+00'),
	('de348b5c096f1954a627298e', 9, 3, 'server:9', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.369316+00'),
	('de348b5c096f1954a627298e', 10, 0, '77237b32-a0ef-4570-a4e3-011af70939be', '{"type": "draw"}', NULL, '[{"card": 75, "seat": 0, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:05.403064+00'),
	('de348b5c096f1954a627298e', 11, 0, 'c33df1b2-d77d-4dd9-907d-badb8ffb5f83', '{"type": "lay", "cards": [{"id": 75}, {"id": 24}, {"id": 25}], "square": 3}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 75}, {"id": 24}, {"id": 25}], "square": 3}]', '[]', NULL, '2026-12-25 09:00:05.419063+00'),
	('de348b5c096f1954a627298e', 12, 0, '6703f076-7170-4102-94f1-a984f1a85d87', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.430778+00'),
	('de348b5c096f1954a627298e', 13, 1, '6f62d655-11e2-47fa-8745-12fb1728e7bd', '{"type": "lay", "cards": [{"id": 52}, {"id": 1}, {"id": 54}], "square": 4}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 52}, {"id": 1}, {"id": 54}], "square": 4}]', '[]', NULL, '2026-12-25 09:00:05.445786+00'),
	('de348b5c096f1954a627298e', 14, 1, 'e54f1ff7-01fc-4c75-9395-a295ed166ca0', '{"type": "lay", "cards": [{"id": 67}, {"id": 19}], "square": 0}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 67}, {"id": 19}], "square": 0}]', '[]', NULL, '2026-12-25 09:00:05.464765+00'),
	('de348b5c096f1954a627298e', 15, 1, 'dbb1ea83-ff66-4466-91d2-020705aee0e2', '{"type": "lay", "cards": [{"id": 22}], "square": 3}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 22}], "square": 3}]', '[]', NULL, '2026-12-25 09:00:05.475076+00'),
	('de348b5c096f1954a627298e', 16, 1, 'b233d7ca-f7e0-4f3e-ab25-e8fabfd0e3aa', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 1, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.491086+00'),
	('de348b5c096f1954a627298e', 17, 1, '91695bfd-fcb0-4116-8d61-bf6a588010d6', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 1, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.510011+00'),
	('de348b5c096f1954a627298e', 18, 1, '4132975b-fc21-4ba8-bf06-eb48b388b4ab', '{"type": "lay", "cards": [{"id": 29}, {"id": 81}, {"as": {"rank": 4, "suit": "spades"}, "id": 109}], "square": 5}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 29}, {"id": 81}, {"as": {"rank": 4, "suit": "spades"}, "id": 109}], "square": 5}]', '[]', NULL, '2026-12-25 09:00:05.560694+00'),
	('de348b5c096f1954a627298e', 19, 1, 'c8b251d7-8e3b-434f-94a5-a036a729f93a', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.600057+00'),
	('de348b5c096f1954a627298e', 20, 2, 'server:20', '{"type": "lay", "cards": [{"id": 58}, {"id": 84}, {"as": {"rank": 7, "suit": "hearts"}, "id": 107}], "square": 6}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 58}, {"id": 84}, {"as": {"rank": 7, "suit": "hearts"}, "id": 107}], "square": 6}]', '[]', NULL, '2026-12-25 09:00:05.675089+00'),
	('de348b5c096f1954a627298e', 21, 2, 'server:21', '{"type": "lay", "cards": [{"id": 35}, {"id": 9}, {"id": 48}], "square": 7}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 35}, {"id": 9}, {"id": 48}], "square": 7}]', '[]', NULL, '2026-12-25 09:00:05.715549+00'),
	('de348b5c096f1954a627298e', 22, 2, 'server:22', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.761713+00'),
	('de348b5c096f1954a627298e', 23, 3, 'server:23', '{"type": "lay", "cards": [{"id": 65}], "square": 3}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 65}], "square": 3}]', '[]', NULL, '2026-12-25 09:00:05.862616+00'),
	('de348b5c096f1954a627298e', 56, 2, 'server:56', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 2, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:06.435875+00'),
	('de348b5c096f1954a627298e', 24, 3, 'server:24', '{"type": "lay", "cards": [{"id": 45}], "square": 6}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 45}], "square": 6}]', '[]', NULL, '2026-12-25 09:00:05.88737+00'),
	('de348b5c096f1954a627298e', 25, 3, 'server:25', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.902394+00'),
	('de348b5c096f1954a627298e', 26, 0, 'a336340b-df9b-4ded-88e1-417996fa22ce', '{"type": "lay", "cards": [{"id": 21}], "square": 3}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 21}], "square": 3}]', '[]', NULL, '2026-12-25 09:00:05.91262+00'),
	('de348b5c096f1954a627298e', 27, 0, '02ed10a9-9ec6-4c6a-b50a-fccf74abc1f4', '{"type": "lay", "cards": [{"id": 42}], "square": 5}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 42}], "square": 5}]', '[]', NULL, '2026-12-25 09:00:05.930694+00'),
	('de348b5c096f1954a627298e', 28, 0, '2184960f-0282-40d5-9e8b-943a480d90e4', '{"type": "lay", "cards": [{"id": 61}, {"id": 87}], "square": 7}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 61}, {"id": 87}], "square": 7}]', '[]', NULL, '2026-12-25 09:00:05.933932+00'),
	('de348b5c096f1954a627298e', 29, 0, '3f318fa7-5741-478d-a82d-5993888cc03c', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 0, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.945909+00'),
	('de348b5c096f1954a627298e', 30, 0, 'e67b0c88-ddf1-4b38-9a17-57ea64222abc', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 0, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:05.959081+00'),
	('de348b5c096f1954a627298e', 31, 0, '004a4ea9-1877-4e69-b30b-3fc18b4c5180', '{"type": "lay", "cards": [{"id": 82}, {"id": 95}, {"as": {"rank": 5, "suit": "spades"}, "id": 110}], "square": 8}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 82}, {"id": 95}, {"as": {"rank": 5, "suit": "spades"}, "id": 110}], "square": 8}]', '[]', NULL, '2026-12-25 09:00:05.981197+00'),
	('de348b5c096f1954a627298e', 32, 0, 'c7bedbb6-6f9d-4d7c-937b-c7bfbe5290d3', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:05.999302+00'),
	('de348b5c096f1954a627298e', 33, 1, 'c5f18733-f636-48ff-9866-8b7f828fd74f', '{"type": "draw"}', NULL, '[{"card": 104, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.007989+00'),
	('de348b5c096f1954a627298e', 34, 1, 'bf9b3e75-0f57-41a1-908b-d0eb7b22f203', '{"type": "lay", "cards": [{"id": 23}, {"id": 36}, {"as": {"rank": 11, "suit": "spades"}, "id": 104}], "square": 9}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 23}, {"id": 36}, {"as": {"rank": 11, "suit": "spades"}, "id": 104}], "square": 9}]', '[]', NULL, '2026-12-25 09:00:06.021823+00'),
	('de348b5c096f1954a627298e', 35, 1, 'ddbbc7dd-9814-4e64-9125-5354845ae4d4', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.037678+00'),
	('de348b5c096f1954a627298e', 36, 2, 'server:36', '{"type": "lay", "cards": [{"id": 49}], "square": 9}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 49}], "square": 9}]', '[]', NULL, '2026-12-25 09:00:06.06592+00'),
	('de348b5c096f1954a627298e', 37, 2, 'server:37', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.079059+00'),
	('de348b5c096f1954a627298e', 38, 3, 'server:38', '{"type": "draw"}', NULL, '[{"card": 5, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.140083+00'),
	('de348b5c096f1954a627298e', 39, 3, 'server:39', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.144915+00'),
	('de348b5c096f1954a627298e', 40, 0, 'e2827afe-b695-4fa7-aa71-853772318a38', '{"type": "lay", "cards": [{"id": 62}], "square": 9}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 62}], "square": 9}]', '[]', NULL, '2026-12-25 09:00:06.146885+00'),
	('de348b5c096f1954a627298e', 41, 0, '8d7ee72f-6596-4292-8694-cc7fecd2d71d', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.151498+00'),
	('de348b5c096f1954a627298e', 42, 1, '3203c7c6-bd12-47d7-9e78-f9960f42bddc', '{"type": "draw"}', NULL, '[{"card": 99, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.154733+00'),
	('de348b5c096f1954a627298e', 43, 1, '4c9e0127-251e-4b5c-97c3-6f7bbdb6f16b', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.157804+00'),
	('de348b5c096f1954a627298e', 44, 2, 'server:44', '{"type": "draw"}', NULL, '[{"card": 91, "seat": 2, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.166631+00'),
	('de348b5c096f1954a627298e', 45, 2, 'server:45', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.178114+00'),
	('de348b5c096f1954a627298e', 46, 3, 'server:46', '{"type": "draw"}', NULL, '[{"card": 40, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.187966+00'),
	('de348b5c096f1954a627298e', 47, 3, 'server:47', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.215102+00'),
	('de348b5c096f1954a627298e', 48, 0, '473a20a9-ba6c-44f8-b5d9-7e12b349c4fa', '{"type": "draw"}', NULL, '[{"card": 43, "seat": 0, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.226825+00'),
	('de348b5c096f1954a627298e', 49, 0, 'dd2368da-4cc4-4a13-bf5c-c14221e41d8b', '{"type": "lay", "cards": [{"id": 43}], "square": 8}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 43}], "square": 8}]', '[]', NULL, '2026-12-25 09:00:06.233081+00'),
	('de348b5c096f1954a627298e', 50, 0, 'f541c13b-49d6-428b-8eff-3431e5a2c1e3', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.245338+00'),
	('de348b5c096f1954a627298e', 51, 1, '86bff97c-8ef1-4756-b1a3-06a4ac689899', '{"type": "draw"}', NULL, '[{"card": 32, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.269098+00'),
	('de348b5c096f1954a627298e', 52, 1, '4e515d6a-e279-4df1-aea3-64b0272421e3', '{"type": "lay", "cards": [{"id": 32}], "square": 6}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 32}], "square": 6}]', '[]', NULL, '2026-12-25 09:00:06.279927+00'),
	('de348b5c096f1954a627298e', 53, 1, '976e38f0-c0f7-4642-aade-38e985c97861', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.31106+00'),
	('de348b5c096f1954a627298e', 54, 2, 'server:54', '{"type": "draw"}', NULL, '[{"card": 39, "seat": 2, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.325574+00'),
	('de348b5c096f1954a627298e', 55, 2, 'server:55', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 2, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:06.365003+00'),
	('de348b5c096f1954a627298e', 57, 2, 'server:57', '{"type": "lay", "cards": [{"id": 91}, {"id": 39}, {"as": {"rank": 1, "suit": "spades"}, "id": 111}], "square": 10}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 91}, {"id": 39}, {"as": {"rank": 1, "suit": "spades"}, "id": 111}], "square": 10}]', '[]', NULL, '2026-12-25 09:00:06.491065+00'),
	('de348b5c096f1954a627298e', 58, 2, 'server:58', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.515098+00'),
	('de348b5c096f1954a627298e', 59, 3, 'server:59', '{"type": "draw"}', NULL, '[{"card": 77, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.537103+00'),
	('de348b5c096f1954a627298e', 60, 3, 'server:60', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.564937+00'),
	('de348b5c096f1954a627298e', 61, 0, 'a7e2a677-7824-4fd1-a7f4-f5908610d9d8', '{"type": "draw"}', NULL, '[{"card": 106, "seat": 0, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.573747+00'),
	('de348b5c096f1954a627298e', 62, 0, '40e2df90-af6e-4141-83eb-91a301ee2deb', '{"type": "lay", "cards": [{"as": {"rank": 12, "suit": "clubs"}, "id": 106}], "square": 2}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"as": {"rank": 12, "suit": "clubs"}, "id": 106}], "square": 2}]', '[]', NULL, '2026-12-25 09:00:06.598034+00'),
	('de348b5c096f1954a627298e', 63, 0, '54305d8e-0643-4392-9530-3b5b43c1528d', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.627117+00'),
	('de348b5c096f1954a627298e', 64, 1, '427b0e25-9635-4a12-ae27-40145a033bf2', '{"type": "draw"}', NULL, '[{"card": 30, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.651651+00'),
	('de348b5c096f1954a627298e', 65, 1, '030e11eb-868c-4e78-ba39-f0e30154adb4', '{"type": "lay", "cards": [{"id": 30}], "square": 8}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 30}], "square": 8}]', '[]', NULL, '2026-12-25 09:00:06.658863+00'),
	('de348b5c096f1954a627298e', 66, 1, '5f04c9c5-130f-40c1-b2b8-1bd9426635bf', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.678759+00'),
	('de348b5c096f1954a627298e', 67, 2, 'server:67', '{"type": "draw"}', NULL, '[{"card": 10, "seat": 2, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.699944+00'),
	('de348b5c096f1954a627298e', 68, 2, 'server:68', '{"type": "lay", "cards": [{"id": 10}], "square": 9}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 10}], "square": 9}]', '[]', NULL, '2026-12-25 09:00:06.755072+00'),
	('de348b5c096f1954a627298e', 69, 2, 'server:69', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:06.818785+00'),
	('de348b5c096f1954a627298e', 70, 3, 'server:70', '{"type": "draw"}', NULL, '[{"card": 56, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:06.859454+00'),
	('de348b5c096f1954a627298e', 71, 3, 'server:71', '{"type": "lay", "cards": [{"id": 56}], "square": 1}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 56}], "square": 1}]', '[]', NULL, '2026-12-25 09:00:06.896135+00'),
	('de348b5c096f1954a627298e', 72, 3, 'server:72', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 3, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:06.931885+00'),
	('de348b5c096f1954a627298e', 73, 3, 'server:73', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 3, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:06.973833+00'),
	('de348b5c096f1954a627298e', 74, 3, 'server:74', '{"type": "lay", "cards": [{"id": 64}, {"id": 77}, {"as": {"rank": 13, "suit": "diamonds"}, "id": 112}], "square": 11}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 64}, {"id": 77}, {"as": {"rank": 13, "suit": "diamonds"}, "id": 112}], "square": 11}]', '[]', NULL, '2026-12-25 09:00:07.001091+00'),
	('de348b5c096f1954a627298e', 75, 3, 'server:75', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.056138+00'),
	('de348b5c096f1954a627298e', 76, 0, 'a9b969c6-67b0-4e1b-bad2-a1a49e07faf7', '{"type": "lay", "cards": [{"id": 51}], "square": 11}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 51}], "square": 11}]', '[]', NULL, '2026-12-25 09:00:07.160244+00'),
	('de348b5c096f1954a627298e', 77, 0, '7b905d59-6a51-4441-88f9-487b6d9c5d25', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.228323+00'),
	('de348b5c096f1954a627298e', 78, 1, 'e8df3ded-5ca8-4ff9-accc-e49e0c91490d', '{"type": "draw"}', NULL, '[{"card": 90, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.243113+00'),
	('de348b5c096f1954a627298e', 79, 1, '60f17023-f85e-4bf4-a703-9648590e337c', '{"type": "lay", "cards": [{"id": 90}], "square": 11}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 90}], "square": 11}]', '[]', NULL, '2026-12-25 09:00:07.276142+00'),
	('de348b5c096f1954a627298e', 80, 1, '5594aa37-52a8-448d-a22e-02891c213ee0', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.313988+00'),
	('de348b5c096f1954a627298e', 81, 2, 'server:81', '{"type": "lay", "cards": [{"id": 12}], "square": 11}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 12}], "square": 11}]', '[]', NULL, '2026-12-25 09:00:07.376628+00'),
	('de348b5c096f1954a627298e', 82, 2, 'server:82', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.461192+00'),
	('de348b5c096f1954a627298e', 83, 3, 'server:83', '{"type": "draw"}', NULL, '[{"card": 93, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.503982+00'),
	('de348b5c096f1954a627298e', 84, 3, 'server:84', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.545901+00'),
	('de348b5c096f1954a627298e', 86, 0, '1ad8cd6e-963f-4900-93b0-4ebab039ba9a', '{"type": "lay", "cards": [{"id": 4}], "square": 8}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 4}], "square": 8}]', '[]', NULL, '2026-12-25 09:00:07.609726+00'),
	('de348b5c096f1954a627298e', 87, 0, '213e2af3-ae65-4d02-96fc-1b85ca411dff', '{"type": "end-turn"}', NULL, '[{"seat": 0, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.633287+00'),
	('de348b5c096f1954a627298e', 88, 1, 'd46ef645-601e-4dd3-801d-bcfb9c8f3965', '{"type": "draw"}', NULL, '[{"card": 72, "seat": 1, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.677238+00'),
	('de348b5c096f1954a627298e', 89, 1, '5b1b1d7b-9772-4752-83ba-760e165f8029', '{"type": "lay", "cards": [{"id": 72}], "square": 0}', NULL, '[{"seat": 1, "type": "laid", "cards": [{"id": 72}], "square": 0}]', '[]', NULL, '2026-12-25 09:00:07.683096+00'),
	('de348b5c096f1954a627298e', 85, 0, 'c894a365-01bf-4255-93e7-491b597d37c3', '{"type": "draw"}', NULL, '[{"card": 4, "seat": 0, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.586271+00'),
	('ff220fd258f8f0e3e9597d20', 3, 0, '096fb51f-8df2-4df1-9392-43a9f9756a24', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:10.299073+00'),
	('de348b5c096f1954a627298e', 90, 1, '4918a25f-7197-493a-91e3-bf90eb99df25', '{"type": "end-turn"}', NULL, '[{"seat": 1, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.703377+00'),
	('de348b5c096f1954a627298e', 91, 2, 'server:91', '{"type": "draw"}', NULL, '[{"card": 69, "seat": 2, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.786313+00'),
	('de348b5c096f1954a627298e', 92, 2, 'server:92', '{"type": "lay", "cards": [{"id": 69}], "square": 8}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 69}], "square": 8}]', '[]', NULL, '2026-12-25 09:00:07.812483+00'),
	('de348b5c096f1954a627298e', 93, 2, 'server:93', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.855104+00'),
	('de348b5c096f1954a627298e', 94, 3, 'server:94', '{"type": "draw"}', NULL, '[{"card": 41, "seat": 3, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.894686+00'),
	('de348b5c096f1954a627298e', 95, 3, 'server:95', '{"type": "lay", "cards": [{"id": 2}, {"id": 93}, {"id": 41}], "square": 12}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 2}, {"id": 93}, {"id": 41}], "square": 12}]', '[]', NULL, '2026-12-25 09:00:07.927661+00'),
	('de348b5c096f1954a627298e', 96, 3, 'server:96', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:07.95265+00'),
	('de348b5c096f1954a627298e', 97, 0, '133ff861-1ff8-4b72-94aa-514fee3774c0', '{"type": "draw"}', NULL, '[{"card": 15, "seat": 0, "type": "drew"}]', '[]', NULL, '2026-12-25 09:00:07.96708+00'),
	('de348b5c096f1954a627298e', 98, 0, 'c3e40efa-36f3-4dcd-bda5-6f1ab5901631', '{"type": "lay", "cards": [{"id": 15}], "square": 12}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"id": 15}], "square": 12}]', '[]', NULL, '2026-12-25 09:00:07.991491+00'),
	('de348b5c096f1954a627298e', 99, 0, 'a7ff150c-e0e4-49fe-95f4-f5079bab4ea8', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 0, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.030033+00'),
	('de348b5c096f1954a627298e', 100, 0, '76709eb8-6946-4064-82eb-636ccdf6427e', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 0, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.077635+00'),
	('de348b5c096f1954a627298e', 101, 0, '1f9f0893-88e3-46b4-a590-cc6e6b37a093', '{"type": "buy", "special": "broom"}', NULL, '[{"seat": 0, "type": "bought", "special": "broom"}]', '[]', NULL, '2026-12-25 09:00:08.136534+00'),
	('de348b5c096f1954a627298e', 102, 0, '0c4885ae-64c2-4322-8380-f801bc8e1759', '{"type": "use", "cards": [59, 83], "special": "broom"}', NULL, '[{"seat": 0, "type": "used", "cards": [59, 83], "count": 2, "special": "broom"}]', '[]', NULL, '2026-12-25 09:00:08.148063+00'),
	('de348b5c096f1954a627298e', 103, 0, '67fd0f00-d715-4b3b-9bb0-defa3766eb0f', '{"type": "lay", "cards": [{"as": {"rank": 12, "suit": "spades"}, "id": 113}], "square": 2}', NULL, '[{"seat": 0, "type": "laid", "cards": [{"as": {"rank": 12, "suit": "spades"}, "id": 113}], "square": 2}, {"seat": 0, "type": "went-out"}]', '[]', NULL, '2026-12-25 09:00:08.166432+00'),
	('52933dbe626402ca73590472', 1, 0, 'server:1', NULL, 'create', '[]', '[]', NULL, '2026-12-25 09:00:08.252581+00'),
	('52933dbe626402ca73590472', 2, 1, '69e3524d-8594-4dc3-9245-9c2c78fa0aa7', NULL, 'join', '[]', '[{"seat": 1, "type": "joined"}]', NULL, '2026-12-25 09:00:08.277124+00'),
	('52933dbe626402ca73590472', 3, 0, 'bc7db712-914d-4a4b-80aa-9169442efe84', NULL, 'start', '[]', '[{"seat": null, "type": "started"}]', '{"shop": {"dog": {"price": 40, "copies": 8}, "eyes": {"price": 20, "copies": 8}, "broom": {"price": 40, "copies": 8}, "padlock": {"price": 20, "copies": 8}, "magician": {"price": 60, "copies": 16}}, "turn": 2, "stock": [106, 87, 60, 107, 69, 8, 85, 72, 41, 24, 33, 18, 9, 73, 91, 98, 13, 71, 39, 5, 31, 64, 30, 96, 16, 61, 62, 88, 48, 81, 66, 45, 22, 76, 17, 83, 95, 103, 102, 21, 100, 70, 105, 97, 27, 51, 37, 58, 84, 29, 90, 94, 3, 50, 67, 10, 56, 44, 74, 55], "players": [{"hand": [93, 2, 47, 54, 11, 68, 77, 26, 42, 92, 32, 0], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [79, 34, 1, 15, 57, 86, 19, 36, 75, 6, 65, 25], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [104, 4, 63, 12, 35, 59, 43, 46, 99, 52, 28, 40], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}, {"hand": [101, 89, 53, 82, 14, 20, 38, 49, 23, 80, 78, 7], "laid": [], "swept": [], "points": 0, "pictures": [], "specials": [], "hasOpened": false, "pointsEarned": 0}], "squares": [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], "hasDrawn": false, "idleTurns": 0, "nextJoker": 108, "initialCards": 12, "beganWithEmptyStock": false}', '2026-12-25 09:00:08.333931+00'),
	('52933dbe626402ca73590472', 4, 2, 'server:4', '{"type": "lay", "cards": [{"id": 4}, {"id": 43}, {"as": {"rank": 5, "suit": "hearts"}, "id": 104}], "square": 0}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 4}, {"id": 43}, {"as": {"rank": 5, "suit": "hearts"}, "id": 104}], "square": 0}]', '[]', NULL, '2026-12-25 09:00:08.373085+00'),
	('52933dbe626402ca73590472', 5, 2, 'server:5', '{"type": "lay", "cards": [{"id": 63}, {"id": 12}, {"id": 52}], "square": 1}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 63}, {"id": 12}, {"id": 52}], "square": 1}]', '[]', NULL, '2026-12-25 09:00:08.417169+00'),
	('52933dbe626402ca73590472', 6, 2, 'server:6', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 2, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.445398+00'),
	('52933dbe626402ca73590472', 7, 2, 'server:7', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 2, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.482461+00'),
	('52933dbe626402ca73590472', 8, 2, 'server:8', '{"type": "lay", "cards": [{"id": 59}, {"id": 46}, {"as": {"rank": 8, "suit": "hearts"}, "id": 108}], "square": 2}', NULL, '[{"seat": 2, "type": "laid", "cards": [{"id": 59}, {"id": 46}, {"as": {"rank": 8, "suit": "hearts"}, "id": 108}], "square": 2}]', '[]', NULL, '2026-12-25 09:00:08.503063+00'),
	('52933dbe626402ca73590472', 9, 2, 'server:9', '{"type": "end-turn"}', NULL, '[{"seat": 2, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:08.525431+00'),
	('52933dbe626402ca73590472', 10, 3, 'server:10', '{"type": "lay", "cards": [{"id": 101}, {"id": 49}, {"id": 23}], "square": 3}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 101}, {"id": 49}, {"id": 23}], "square": 3}]', '[]', NULL, '2026-12-25 09:00:08.596191+00'),
	('52933dbe626402ca73590472', 11, 3, 'server:11', '{"type": "lay", "cards": [{"id": 89}, {"id": 38}, {"id": 78}], "square": 4}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 89}, {"id": 38}, {"id": 78}], "square": 4}]', '[]', NULL, '2026-12-25 09:00:08.636458+00'),
	('4305115f7f3fa44197ccbadd', 1, 0, 'server:1', NULL, 'create', '[]', '[{"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:10.474592+00'),
	('52933dbe626402ca73590472', 12, 3, 'server:12', '{"type": "lay", "cards": [{"id": 82}], "square": 0}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 82}], "square": 0}]', '[]', NULL, '2026-12-25 09:00:08.661289+00'),
	('52933dbe626402ca73590472', 13, 3, 'server:13', '{"type": "lay", "cards": [{"id": 20}, {"id": 7}], "square": 2}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 20}, {"id": 7}], "square": 2}]', '[]', NULL, '2026-12-25 09:00:08.706522+00'),
	('52933dbe626402ca73590472', 14, 3, 'server:14', '{"type": "buy", "special": "magician"}', NULL, '[{"seat": 3, "type": "bought", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.726116+00'),
	('52933dbe626402ca73590472', 15, 3, 'server:15', '{"type": "use", "special": "magician"}', NULL, '[{"seat": 3, "type": "used", "special": "magician"}]', '[]', NULL, '2026-12-25 09:00:08.74551+00'),
	('52933dbe626402ca73590472', 16, 3, 'server:16', '{"type": "lay", "cards": [{"id": 53}, {"id": 14}, {"as": {"rank": 2, "suit": "diamonds"}, "id": 109}], "square": 5}', NULL, '[{"seat": 3, "type": "laid", "cards": [{"id": 53}, {"id": 14}, {"as": {"rank": 2, "suit": "diamonds"}, "id": 109}], "square": 5}]', '[]', NULL, '2026-12-25 09:00:08.764534+00'),
	('52933dbe626402ca73590472', 17, 3, 'server:17', '{"type": "end-turn"}', NULL, '[{"seat": 3, "type": "ended-turn"}]', '[]', NULL, '2026-12-25 09:00:08.791047+00'),
	('bead714c77a2749e268514e5', 1, 0, 'server:1', NULL, 'create', '[]', '[{"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:08.926141+00'),
	('bead714c77a2749e268514e5', 2, 0, 'fe11fe46-750e-4a63-bf49-f73e91a792ea', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 7}]', '[]', NULL, '2026-12-25 09:00:08.976943+00'),
	('bead714c77a2749e268514e5', 3, 0, 'ad1a535e-8734-4600-9cd3-c8844f2769c4', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 11}, {"seat": 0, "type": "missed", "first": {"face": {"card": 1, "clue": null}, "position": 7}, "second": {"face": {"card": 2, "clue": null}, "position": 11}}]', '[]', NULL, '2026-12-25 09:00:08.991045+00'),
	('bead714c77a2749e268514e5', 4, 1, 'aac67092-a38f-4757-ae24-c197e5cf2a5d', '{"type": "flip", "position": 10}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 10}]', '[]', NULL, '2026-12-25 09:00:09.001435+00'),
	('bead714c77a2749e268514e5', 5, 1, 'deb8c432-bbb3-4b5f-99ff-9cb06a3497c9', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 1, "type": "flipped", "position": 8}, {"seat": 1, "type": "missed", "first": {"face": {"card": 3, "clue": null}, "position": 10}, "second": {"face": {"card": 4, "clue": null}, "position": 8}}]', '[]', NULL, '2026-12-25 09:00:09.011057+00'),
	('bead714c77a2749e268514e5', 6, 0, '46b8ca7b-22ff-4905-8cd7-c7dba016592e', '{"type": "flip", "position": 0}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 0, "type": "flipped", "position": 0}]', '[]', NULL, '2026-12-25 09:00:09.027785+00'),
	('bead714c77a2749e268514e5', 7, 0, '784d024e-a5f4-457a-9096-9098a0ab2425', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 0, "type": "flipped", "position": 8}, {"seat": 0, "type": "paired", "first": {"face": {"card": 4, "clue": null}, "position": 0}, "second": {"face": {"card": 4, "clue": null}, "position": 8}}]', '[]', NULL, '2026-12-25 09:00:09.040401+00'),
	('bead714c77a2749e268514e5', 8, 0, 'df6bbe60-cebc-417c-8c58-e32a18a858e4', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.049116+00'),
	('bead714c77a2749e268514e5', 9, 0, 'dc5aedce-b591-43e1-82af-c9f15cf5cf8b', '{"type": "flip", "position": 9}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 9}, {"seat": 0, "type": "missed", "first": {"face": {"card": 1, "clue": null}, "position": 2}, "second": {"face": {"card": 5, "clue": null}, "position": 9}}]', '[]', NULL, '2026-12-25 09:00:09.061941+00'),
	('bead714c77a2749e268514e5', 10, 1, 'ae8314dd-d029-4048-8562-72c94cf31964', '{"type": "flip", "position": 3}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 1, "type": "flipped", "position": 3}]', '[]', NULL, '2026-12-25 09:00:09.078486+00'),
	('bead714c77a2749e268514e5', 11, 1, '680f6e08-f266-401b-9d9b-cc21c782fe9f', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 1}, {"seat": 1, "type": "missed", "first": {"face": {"card": 2, "clue": null}, "position": 3}, "second": {"face": {"card": 0, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.099083+00'),
	('bead714c77a2749e268514e5', 12, 0, 'dd418452-e367-46ad-afa2-f2f6b3773836', '{"type": "flip", "position": 9}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 9}]', '[]', NULL, '2026-12-25 09:00:09.125627+00'),
	('bead714c77a2749e268514e5', 13, 0, 'fa21d442-e902-4581-9251-3cd61dce46da', '{"type": "flip", "position": 10}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 0, "type": "flipped", "position": 10}, {"seat": 0, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 9}, "second": {"face": {"card": 3, "clue": null}, "position": 10}}]', '[]', NULL, '2026-12-25 09:00:09.141241+00'),
	('bead714c77a2749e268514e5', 14, 1, 'cc9ba99f-bc67-4373-aa45-9398c71e4337', '{"type": "flip", "position": 6}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 6}]', '[]', NULL, '2026-12-25 09:00:09.14397+00'),
	('bead714c77a2749e268514e5', 15, 1, '998214b3-68df-4bb2-a3a4-437dc49542af', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 1}, {"seat": 1, "type": "paired", "first": {"face": {"card": 0, "clue": null}, "position": 6}, "second": {"face": {"card": 0, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.147677+00'),
	('bead714c77a2749e268514e5', 16, 1, '9cfa503a-6c32-4aea-82fc-d1a085bb8120', '{"type": "flip", "position": 5}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 1, "type": "flipped", "position": 5}]', '[]', NULL, '2026-12-25 09:00:09.151707+00'),
	('4305115f7f3fa44197ccbadd', 2, 0, '55e27bb2-f51d-4220-af23-200c7bd426bf', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:10.480761+00'),
	('bead714c77a2749e268514e5', 17, 1, 'a5e9ce0b-eb6a-4239-91b2-6238ddd2fd80', '{"type": "flip", "position": 9}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 1, "type": "flipped", "position": 9}, {"seat": 1, "type": "paired", "first": {"face": {"card": 5, "clue": null}, "position": 5}, "second": {"face": {"card": 5, "clue": null}, "position": 9}}]', '[]', NULL, '2026-12-25 09:00:09.157648+00'),
	('bead714c77a2749e268514e5', 18, 1, '477458ae-8a8c-4e67-8b48-8a88401dfd4b', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 1, "type": "flipped", "position": 7}]', '[]', NULL, '2026-12-25 09:00:09.160396+00'),
	('bead714c77a2749e268514e5', 19, 1, '5497c22c-6bd7-45a9-af78-f19a3926f9e5', '{"type": "flip", "position": 4}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 4}, {"seat": 1, "type": "missed", "first": {"face": {"card": 1, "clue": null}, "position": 7}, "second": {"face": {"card": 3, "clue": null}, "position": 4}}]', '[]', NULL, '2026-12-25 09:00:09.165137+00'),
	('bead714c77a2749e268514e5', 20, 0, '7fde34cc-0e54-4140-9d0b-1cb23a0bad6a', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.1778+00'),
	('bead714c77a2749e268514e5', 21, 0, '17238872-9a91-4c43-af80-b4434cf38958', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 7}, {"seat": 0, "type": "paired", "first": {"face": {"card": 1, "clue": null}, "position": 2}, "second": {"face": {"card": 1, "clue": null}, "position": 7}}]', '[]', NULL, '2026-12-25 09:00:09.188107+00'),
	('bead714c77a2749e268514e5', 22, 0, 'e5222842-61f7-4cfe-8f64-5d71b7a6a8ca', '{"type": "flip", "position": 4}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 0, "type": "flipped", "position": 4}]', '[]', NULL, '2026-12-25 09:00:09.195506+00'),
	('bead714c77a2749e268514e5', 23, 0, 'd9be4440-0543-46a1-add3-12fb082c0c7c', '{"type": "flip", "position": 10}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 0, "type": "flipped", "position": 10}, {"seat": 0, "type": "paired", "first": {"face": {"card": 3, "clue": null}, "position": 4}, "second": {"face": {"card": 3, "clue": null}, "position": 10}}]', '[]', NULL, '2026-12-25 09:00:09.20686+00'),
	('bead714c77a2749e268514e5', 24, 0, '9e38b371-0298-44f7-9fab-1effd0ca4148', '{"type": "flip", "position": 3}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 3}]', '[]', NULL, '2026-12-25 09:00:09.211293+00'),
	('bead714c77a2749e268514e5', 25, 0, 'fd7f52a1-587a-4e99-a48b-48a20caa6436', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 11}, {"seat": 0, "type": "paired", "first": {"face": {"card": 2, "clue": null}, "position": 3}, "second": {"face": {"card": 2, "clue": null}, "position": 11}}]', '[]', NULL, '2026-12-25 09:00:09.216903+00'),
	('5cb15e4e6bbd9500048057c4', 1, 0, 'server:1', NULL, 'create', '[]', '[{"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:09.284953+00'),
	('5cb15e4e6bbd9500048057c4', 2, 0, '316f5fbb-04db-42a9-b55b-0a70390e0856', '{"type": "flip", "position": 3}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 3}]', '[]', NULL, '2026-12-25 09:00:09.309016+00'),
	('5cb15e4e6bbd9500048057c4', 3, 0, 'ce08c9b9-63dd-4dc6-b6aa-d37e8bd39159', '{"type": "flip", "position": 5}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 5}, {"seat": 0, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 3}, "second": {"face": {"card": 1, "clue": null}, "position": 5}}]', '[]', NULL, '2026-12-25 09:00:09.313955+00'),
	('5cb15e4e6bbd9500048057c4', 4, 1, '61c372d5-3d1d-446a-abc4-4cf9d184c63a', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.330239+00'),
	('5cb15e4e6bbd9500048057c4', 5, 1, '374cce5d-2c34-459d-a712-bbc07fecad12', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 1, "type": "flipped", "position": 7}, {"seat": 1, "type": "missed", "first": {"face": {"card": 0, "clue": null}, "position": 2}, "second": {"face": {"card": 4, "clue": null}, "position": 7}}]', '[]', NULL, '2026-12-25 09:00:09.342729+00'),
	('5cb15e4e6bbd9500048057c4', 6, 0, '00e081e0-dcdb-4160-8c24-7b7cd3a33f9f', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 11}]', '[]', NULL, '2026-12-25 09:00:09.359675+00'),
	('5cb15e4e6bbd9500048057c4', 7, 0, '02868483-aa81-4553-8d3a-9082f891f01f', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 8}, {"seat": 0, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 11}, "second": {"face": {"card": 2, "clue": null}, "position": 8}}]', '[]', NULL, '2026-12-25 09:00:09.386064+00'),
	('5cb15e4e6bbd9500048057c4', 8, 1, '26e95c31-60fc-4a04-a618-ad94d02d9269', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 1, "type": "flipped", "position": 7}]', '[]', NULL, '2026-12-25 09:00:09.392505+00'),
	('5cb15e4e6bbd9500048057c4', 9, 1, '52869b94-ed48-45a0-9361-c010d53dfb99', '{"type": "flip", "position": 0}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 0}, {"seat": 1, "type": "missed", "first": {"face": {"card": 4, "clue": null}, "position": 7}, "second": {"face": {"card": 3, "clue": null}, "position": 0}}]', '[]', NULL, '2026-12-25 09:00:09.407431+00'),
	('5cb15e4e6bbd9500048057c4', 10, 0, '439c8022-0893-42ea-92a0-823ba3d0b86d', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 8}]', '[]', NULL, '2026-12-25 09:00:09.416648+00'),
	('5cb15e4e6bbd9500048057c4', 11, 0, '546bdcd6-540b-4866-94d3-e7febb3b01c5', '{"type": "flip", "position": 10}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 0, "type": "flipped", "position": 10}, {"seat": 0, "type": "missed", "first": {"face": {"card": 2, "clue": null}, "position": 8}, "second": {"face": {"card": 3, "clue": null}, "position": 10}}]', '[]', NULL, '2026-12-25 09:00:09.422099+00'),
	('5cb15e4e6bbd9500048057c4', 12, 1, '81003cfa-ab3f-423c-98bc-60317c4d4c0d', '{"type": "flip", "position": 6}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 6}]', '[]', NULL, '2026-12-25 09:00:09.425512+00'),
	('5cb15e4e6bbd9500048057c4', 13, 1, '8516122f-9717-4514-9056-b93c3a974388', '{"type": "flip", "position": 3}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 1, "type": "flipped", "position": 3}, {"seat": 1, "type": "missed", "first": {"face": {"card": 0, "clue": null}, "position": 6}, "second": {"face": {"card": 5, "clue": null}, "position": 3}}]', '[]', NULL, '2026-12-25 09:00:09.436194+00'),
	('5cb15e4e6bbd9500048057c4', 14, 0, '303a3333-5c8e-4540-9c31-7fef6f09e963', '{"type": "flip", "position": 5}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 5}]', '[]', NULL, '2026-12-25 09:00:09.444889+00'),
	('5cb15e4e6bbd9500048057c4', 15, 0, '0c36e614-37e9-421d-b48f-53c343910795', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 8}, {"seat": 0, "type": "missed", "first": {"face": {"card": 1, "clue": null}, "position": 5}, "second": {"face": {"card": 2, "clue": null}, "position": 8}}]', '[]', NULL, '2026-12-25 09:00:09.46309+00'),
	('5cb15e4e6bbd9500048057c4', 16, 1, 'be06691d-8533-481e-8951-c9c0346c9399', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.471615+00'),
	('5cb15e4e6bbd9500048057c4', 17, 1, '33d85164-71fc-467d-9400-e0abe53b9aed', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 1, "type": "flipped", "position": 1}, {"seat": 1, "type": "missed", "first": {"face": {"card": 0, "clue": null}, "position": 2}, "second": {"face": {"card": 1, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.48124+00'),
	('5cb15e4e6bbd9500048057c4', 18, 0, '74c34d2f-8376-4e14-b0f0-52747c75a765', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 11}]', '[]', NULL, '2026-12-25 09:00:09.493157+00'),
	('5cb15e4e6bbd9500048057c4', 19, 0, '00b9d0bc-e5dc-430f-b7b2-4f335390339b', '{"type": "flip", "position": 4}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 4}, {"seat": 0, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 11}, "second": {"face": {"card": 2, "clue": null}, "position": 4}}]', '[]', NULL, '2026-12-25 09:00:09.519611+00'),
	('5cb15e4e6bbd9500048057c4', 20, 1, '963a97d2-c6d9-4b8a-b26e-09e52a0c641f', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 1, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.542568+00'),
	('5cb15e4e6bbd9500048057c4', 21, 1, 'ea6b523d-57ef-42d8-877a-59e42850a7e5', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 1, "type": "flipped", "position": 7}, {"seat": 1, "type": "missed", "first": {"face": {"card": 0, "clue": null}, "position": 2}, "second": {"face": {"card": 4, "clue": null}, "position": 7}}]', '[]', NULL, '2026-12-25 09:00:09.555131+00'),
	('5cb15e4e6bbd9500048057c4', 22, 0, '20056fed-16a5-48c0-bdbf-ebc05210d6f5', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 0, "type": "flipped", "position": 11}]', '[]', NULL, '2026-12-25 09:00:09.562384+00'),
	('5cb15e4e6bbd9500048057c4', 23, 0, '706181ad-0e74-4ff4-917c-98354c5d2465', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 1}, {"seat": 0, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 11}, "second": {"face": {"card": 1, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.57734+00'),
	('5cb15e4e6bbd9500048057c4', 24, 1, '021d4da6-0a39-4c37-b200-ee09ff7b046d', '{"type": "flip", "position": 4}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 1, "type": "flipped", "position": 4}]', '[]', NULL, '2026-12-25 09:00:09.602476+00'),
	('5cb15e4e6bbd9500048057c4', 25, 1, '7ffc75d9-9394-4fa0-8da7-3193f90f8c89', '{"type": "flip", "position": 7}', NULL, '[{"face": {"card": 4, "clue": null}, "seat": 1, "type": "flipped", "position": 7}, {"seat": 1, "type": "missed", "first": {"face": {"card": 2, "clue": null}, "position": 4}, "second": {"face": {"card": 4, "clue": null}, "position": 7}}]', '[]', NULL, '2026-12-25 09:00:09.615074+00'),
	('5cb15e4e6bbd9500048057c4', 26, 0, '56a96f8e-75fe-41f0-8602-fc06b7b41931', '{"type": "flip", "position": 2}', NULL, '[{"face": {"card": 0, "clue": null}, "seat": 0, "type": "flipped", "position": 2}]', '[]', NULL, '2026-12-25 09:00:09.633876+00'),
	('5cb15e4e6bbd9500048057c4', 27, 0, 'baedd16b-d230-4228-be76-6d1c7f44e958', '{"type": "flip", "position": 5}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 5}, {"seat": 0, "type": "missed", "first": {"face": {"card": 0, "clue": null}, "position": 2}, "second": {"face": {"card": 1, "clue": null}, "position": 5}}]', '[]', NULL, '2026-12-25 09:00:09.675168+00'),
	('5cb15e4e6bbd9500048057c4', 28, 1, '55f82a5b-1d6e-44ec-836b-a6d02b61a79b', '{"type": "flip", "position": 11}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 1, "type": "flipped", "position": 11}]', '[]', NULL, '2026-12-25 09:00:09.691353+00'),
	('5cb15e4e6bbd9500048057c4', 29, 1, '3bffd1c4-6c1b-4b59-b40c-14518d95a4a1', '{"type": "flip", "position": 0}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 0}, {"seat": 1, "type": "missed", "first": {"face": {"card": 5, "clue": null}, "position": 11}, "second": {"face": {"card": 3, "clue": null}, "position": 0}}]', '[]', NULL, '2026-12-25 09:00:09.696105+00'),
	('5cb15e4e6bbd9500048057c4', 30, 0, 'ecae5e57-2ad1-49df-992e-669fc6214c37', '{"type": "flip", "position": 8}', NULL, '[{"face": {"card": 2, "clue": null}, "seat": 0, "type": "flipped", "position": 8}]', '[]', NULL, '2026-12-25 09:00:09.719118+00'),
	('5cb15e4e6bbd9500048057c4', 31, 0, 'ac99bb1b-19e7-4995-a3f2-b139300dc463', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 0, "type": "flipped", "position": 1}, {"seat": 0, "type": "missed", "first": {"face": {"card": 2, "clue": null}, "position": 8}, "second": {"face": {"card": 1, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.730264+00'),
	('5cb15e4e6bbd9500048057c4', 32, 1, '3ea7807f-2b2c-4f01-a73a-8f396d35a29c', '{"type": "flip", "position": 5}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 1, "type": "flipped", "position": 5}]', '[]', NULL, '2026-12-25 09:00:09.750063+00'),
	('5cb15e4e6bbd9500048057c4', 33, 1, 'bb2f62b6-b4f2-4125-bd42-4ba09d76f641', '{"type": "flip", "position": 1}', NULL, '[{"face": {"card": 1, "clue": null}, "seat": 1, "type": "flipped", "position": 1}, {"seat": 1, "type": "paired", "first": {"face": {"card": 1, "clue": null}, "position": 5}, "second": {"face": {"card": 1, "clue": null}, "position": 1}}]', '[]', NULL, '2026-12-25 09:00:09.765134+00'),
	('5cb15e4e6bbd9500048057c4', 34, 1, '18e50e0f-c4fc-430b-a88b-60b13b84253d', '{"type": "flip", "position": 10}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 10}]', '[]', NULL, '2026-12-25 09:00:09.775551+00'),
	('5cb15e4e6bbd9500048057c4', 35, 1, 'caf3312e-5176-48c7-9520-e17db3a4262c', '{"type": "flip", "position": 0}', NULL, '[{"face": {"card": 3, "clue": null}, "seat": 1, "type": "flipped", "position": 0}, {"seat": 1, "type": "paired", "first": {"face": {"card": 3, "clue": null}, "position": 10}, "second": {"face": {"card": 3, "clue": null}, "position": 0}}]', '[]', NULL, '2026-12-25 09:00:09.787761+00'),
	('5cb15e4e6bbd9500048057c4', 36, 1, '8f63d272-3b61-4edd-a2f8-241cb2a5c424', '{"type": "flip", "position": 3}', NULL, '[{"face": {"card": 5, "clue": null}, "seat": 1, "type": "flipped", "position": 3}]', '[]', NULL, '2026-12-25 09:00:09.804439+00'),
	('be606571fff987cd35abe7f1', 1, 0, 'server:1', NULL, 'create', '[]', '[]', NULL, '2026-12-25 09:00:09.890067+00'),
	('be606571fff987cd35abe7f1', 2, 1, '98007bd7-643c-4f36-91e5-5047e1f781db', NULL, 'join', '[]', '[{"seat": 1, "type": "joined"}, {"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:09.915193+00'),
	('be606571fff987cd35abe7f1', 3, 0, '179e7cce-f538-4c90-a857-c90550bf3027', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:09.949635+00'),
	('be606571fff987cd35abe7f1', 4, 0, '2ec82af1-6f85-43f7-bc8d-017ea7a291d4', '{"type": "ask", "trait": 0, "value": 1}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 0, "value": 1}, {"seat": 0, "type": "turned-down", "cards": [1, 7, 0, 9, 8, 6], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:09.970569+00'),
	('be606571fff987cd35abe7f1', 5, 1, '49f32ce6-9ba3-44be-b156-5b4ae9d9f08f', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:09.993589+00'),
	('be606571fff987cd35abe7f1', 6, 1, '517ea9e7-e7ff-4544-ac1e-ddd26cd2eb0f', '{"type": "ask", "trait": 0, "value": 1}', NULL, '[{"seat": 1, "type": "answered", "isYes": false, "trait": 0, "value": 1}, {"seat": 1, "type": "turned-down", "cards": [11, 3, 4, 10, 5, 2], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.020524+00'),
	('be606571fff987cd35abe7f1', 7, 0, '69335c53-c79a-4784-8d64-daf8336edbc0', '{"type": "ask", "trait": 1, "value": 0}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 1, "value": 0}, {"seat": 0, "type": "turned-down", "cards": [2, 4, 10], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.043614+00'),
	('be606571fff987cd35abe7f1', 8, 1, 'ad12275e-5b68-4602-835f-b2b4a6554874', '{"type": "ask", "trait": 1, "value": 1}', NULL, '[{"seat": 1, "type": "answered", "isYes": false, "trait": 1, "value": 1}, {"seat": 1, "type": "turned-down", "cards": [8, 6, 0], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.056329+00'),
	('be606571fff987cd35abe7f1', 9, 0, 'bf3eb2d5-baa9-43d8-b28b-6737856d0896', '{"type": "ask", "trait": 2, "value": 2}', NULL, '[{"seat": 0, "type": "answered", "isYes": false, "trait": 2, "value": 2}, {"seat": 0, "type": "turned-down", "cards": [11], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.077173+00'),
	('be606571fff987cd35abe7f1', 10, 1, 'ba16b4fb-e5f5-4c65-9f5e-e482abcbf55f', '{"type": "ask", "trait": 2, "value": 0}', NULL, '[{"seat": 1, "type": "answered", "isYes": false, "trait": 2, "value": 0}, {"seat": 1, "type": "turned-down", "cards": [1], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.088761+00'),
	('be606571fff987cd35abe7f1', 11, 0, '2bab470a-1f5e-46b9-920c-ef996350c94d', '{"type": "ask", "trait": 2, "value": 0}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 2, "value": 0}, {"seat": 0, "type": "turned-down", "cards": [5], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.109755+00'),
	('be606571fff987cd35abe7f1', 12, 1, '59ff3c7a-ab34-4524-9ed7-1431006d8296', '{"type": "ask", "trait": 2, "value": 1}', NULL, '[{"seat": 1, "type": "answered", "isYes": true, "trait": 2, "value": 1}, {"seat": 1, "type": "turned-down", "cards": [9], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.13705+00'),
	('be606571fff987cd35abe7f1', 13, 0, 'e7311bf1-25f8-49b2-b555-302c36156480', '{"card": 3, "type": "name"}', NULL, '[{"card": 3, "seat": 0, "type": "ended", "isRight": true}]', '[]', NULL, '2026-12-25 09:00:10.175097+00'),
	('ff220fd258f8f0e3e9597d20', 1, 0, 'server:1', NULL, 'create', '[]', '[]', NULL, '2026-12-25 09:00:10.257651+00'),
	('ff220fd258f8f0e3e9597d20', 2, 1, '10783029-3282-4d13-b25e-f661e6718fd5', NULL, 'join', '[]', '[{"seat": 1, "type": "joined"}, {"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:10.26983+00'),
	('ff220fd258f8f0e3e9597d20', 4, 0, 'e81a4535-7962-450f-ac08-c2d549da5f6a', '{"type": "ask", "trait": 0, "value": 0}', NULL, '[{"seat": 0, "type": "answered", "isYes": false, "trait": 0, "value": 0}, {"seat": 0, "type": "turned-down", "cards": [6, 8, 7, 9, 1, 0], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.325195+00'),
	('ff220fd258f8f0e3e9597d20', 5, 1, 'dd902f9d-10d0-4e60-a17a-b66475c2f42a', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:10.341418+00'),
	('ff220fd258f8f0e3e9597d20', 6, 1, 'ddc5e8b4-f786-4f3d-829d-46f1f56017b4', '{"type": "ask", "trait": 0, "value": 0}', NULL, '[{"seat": 1, "type": "answered", "isYes": true, "trait": 0, "value": 0}, {"seat": 1, "type": "turned-down", "cards": [2, 4, 11, 5, 10, 3], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.355515+00'),
	('ff220fd258f8f0e3e9597d20', 7, 0, 'bec82270-8483-44ef-ab92-f1fdcc0948cb', '{"type": "ask", "trait": 1, "value": 1}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 1, "value": 1}, {"seat": 0, "type": "turned-down", "cards": [3, 11, 5], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.371456+00'),
	('4305115f7f3fa44197ccbadd', 3, 0, '51ef977a-c731-4d79-9703-15d0a3596b34', '{"type": "ask", "trait": 0, "value": 1}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 0, "value": 1}, {"seat": 0, "type": "turned-down", "cards": [0, 6, 4, 2], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.492182+00'),
	('4305115f7f3fa44197ccbadd', 4, 0, '38627af1-715b-444c-91a9-9fc610d89063', '{"type": "ask", "trait": 2, "value": 1}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 2, "value": 1}, {"seat": 0, "type": "turned-down", "cards": [1, 3], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.503082+00'),
	('4305115f7f3fa44197ccbadd', 5, 0, '06dd3e8a-2033-43a6-b189-07c2ec0bc7c6', '{"type": "ask", "trait": 1, "value": 0}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 1, "value": 0}, {"seat": 0, "type": "turned-down", "cards": [7], "isByHand": false}, {"card": 5, "seat": 0, "type": "ended", "isRight": true}]', '[]', NULL, '2026-12-25 09:00:10.5129+00'),
	('edbe861315dc06da171f0880', 1, 0, 'server:1', NULL, 'create', '[]', '[{"seat": null, "type": "started"}]', NULL, '2026-12-25 09:00:10.585675+00'),
	('edbe861315dc06da171f0880', 2, 0, 'a3f09b9a-2af9-44fb-a2c7-3ec94d46991a', '{"isOn": true, "type": "easy"}', NULL, '[]', '[]', NULL, '2026-12-25 09:00:10.595226+00'),
	('edbe861315dc06da171f0880', 3, 0, '0277d3ce-97e6-46ca-8ee0-f0e3e528a608', '{"type": "ask", "trait": 0, "value": 1}', NULL, '[{"seat": 0, "type": "answered", "isYes": true, "trait": 0, "value": 1}, {"seat": 0, "type": "turned-down", "cards": [4, 2, 0, 6], "isByHand": false}]', '[]', NULL, '2026-12-25 09:00:10.619091+00');
INSERT INTO public.normal_cards VALUES
	(0, 1, 'spades', false, '1-spades'),
	(1, 2, 'spades', false, '2-spades'),
	(2, 3, 'spades', false, '3-spades'),
	(3, 4, 'spades', false, '4-spades'),
	(4, 5, 'spades', false, '5-spades'),
	(5, 6, 'spades', false, '6-spades'),
	(6, 7, 'spades', false, '7-spades'),
	(7, 8, 'spades', false, '8-spades'),
	(8, 9, 'spades', false, '9-spades'),
	(9, 10, 'spades', false, '10-spades'),
	(10, 11, 'spades', false, '11-spades'),
	(11, 12, 'spades', false, '12-spades'),
	(12, 13, 'spades', false, '13-spades'),
	(13, 1, 'hearts', false, '1-hearts'),
	(14, 2, 'hearts', false, '2-hearts'),
	(15, 3, 'hearts', false, '3-hearts'),
	(16, 4, 'hearts', false, '4-hearts'),
	(17, 5, 'hearts', false, '5-hearts'),
	(18, 6, 'hearts', false, '6-hearts'),
	(19, 7, 'hearts', false, '7-hearts'),
	(20, 8, 'hearts', false, '8-hearts'),
	(21, 9, 'hearts', false, '9-hearts'),
	(22, 10, 'hearts', false, '10-hearts'),
	(23, 11, 'hearts', false, '11-hearts'),
	(24, 12, 'hearts', false, '12-hearts'),
	(25, 13, 'hearts', false, '13-hearts'),
	(26, 1, 'diamonds', false, '1-diamonds'),
	(27, 2, 'diamonds', false, '2-diamonds'),
	(28, 3, 'diamonds', false, '3-diamonds'),
	(29, 4, 'diamonds', false, '4-diamonds'),
	(30, 5, 'diamonds', false, '5-diamonds'),
	(31, 6, 'diamonds', false, '6-diamonds'),
	(32, 7, 'diamonds', false, '7-diamonds'),
	(33, 8, 'diamonds', false, '8-diamonds'),
	(34, 9, 'diamonds', false, '9-diamonds'),
	(35, 10, 'diamonds', false, '10-diamonds'),
	(36, 11, 'diamonds', false, '11-diamonds'),
	(37, 12, 'diamonds', false, '12-diamonds'),
	(38, 13, 'diamonds', false, '13-diamonds'),
	(39, 1, 'clubs', false, '1-clubs'),
	(40, 2, 'clubs', false, '2-clubs'),
	(41, 3, 'clubs', false, '3-clubs'),
	(42, 4, 'clubs', false, '4-clubs'),
	(43, 5, 'clubs', false, '5-clubs'),
	(44, 6, 'clubs', false, '6-clubs'),
	(45, 7, 'clubs', false, '7-clubs'),
	(46, 8, 'clubs', false, '8-clubs'),
	(47, 9, 'clubs', false, '9-clubs'),
	(48, 10, 'clubs', false, '10-clubs'),
	(49, 11, 'clubs', false, '11-clubs'),
	(50, 12, 'clubs', false, '12-clubs'),
	(51, 13, 'clubs', false, '13-clubs'),
	(52, 1, 'spades', false, '1-spades'),
	(53, 2, 'spades', false, '2-spades'),
	(54, 3, 'spades', false, '3-spades'),
	(55, 4, 'spades', false, '4-spades'),
	(56, 5, 'spades', false, '5-spades'),
	(57, 6, 'spades', false, '6-spades'),
	(58, 7, 'spades', false, '7-spades'),
	(59, 8, 'spades', false, '8-spades'),
	(60, 9, 'spades', false, '9-spades'),
	(61, 10, 'spades', false, '10-spades'),
	(62, 11, 'spades', false, '11-spades'),
	(63, 12, 'spades', false, '12-spades'),
	(64, 13, 'spades', false, '13-spades'),
	(65, 1, 'hearts', false, '1-hearts'),
	(66, 2, 'hearts', false, '2-hearts'),
	(67, 3, 'hearts', false, '3-hearts'),
	(68, 4, 'hearts', false, '4-hearts'),
	(69, 5, 'hearts', false, '5-hearts'),
	(70, 6, 'hearts', false, '6-hearts'),
	(71, 7, 'hearts', false, '7-hearts'),
	(72, 8, 'hearts', false, '8-hearts'),
	(73, 9, 'hearts', false, '9-hearts'),
	(74, 10, 'hearts', false, '10-hearts'),
	(75, 11, 'hearts', false, '11-hearts'),
	(76, 12, 'hearts', false, '12-hearts'),
	(77, 13, 'hearts', false, '13-hearts'),
	(78, 1, 'diamonds', false, '1-diamonds'),
	(79, 2, 'diamonds', false, '2-diamonds'),
	(80, 3, 'diamonds', false, '3-diamonds'),
	(81, 4, 'diamonds', false, '4-diamonds'),
	(82, 5, 'diamonds', false, '5-diamonds'),
	(83, 6, 'diamonds', false, '6-diamonds'),
	(84, 7, 'diamonds', false, '7-diamonds'),
	(85, 8, 'diamonds', false, '8-diamonds'),
	(86, 9, 'diamonds', false, '9-diamonds'),
	(87, 10, 'diamonds', false, '10-diamonds'),
	(88, 11, 'diamonds', false, '11-diamonds'),
	(89, 12, 'diamonds', false, '12-diamonds'),
	(90, 13, 'diamonds', false, '13-diamonds'),
	(91, 1, 'clubs', false, '1-clubs'),
	(92, 2, 'clubs', false, '2-clubs'),
	(93, 3, 'clubs', false, '3-clubs'),
	(94, 4, 'clubs', false, '4-clubs'),
	(95, 5, 'clubs', false, '5-clubs'),
	(96, 6, 'clubs', false, '6-clubs'),
	(97, 7, 'clubs', false, '7-clubs'),
	(98, 8, 'clubs', false, '8-clubs'),
	(99, 9, 'clubs', false, '9-clubs'),
	(100, 10, 'clubs', false, '10-clubs'),
	(101, 11, 'clubs', false, '11-clubs'),
	(102, 12, 'clubs', false, '12-clubs'),
	(103, 13, 'clubs', false, '13-clubs'),
	(104, NULL, NULL, true, 'joker'),
	(105, NULL, NULL, true, 'joker'),
	(106, NULL, NULL, true, 'joker'),
	(107, NULL, NULL, true, 'joker'),
	(108, NULL, NULL, true, 'joker'),
	(109, NULL, NULL, true, 'joker'),
	(110, NULL, NULL, true, 'joker'),
	(111, NULL, NULL, true, 'joker'),
	(112, NULL, NULL, true, 'joker'),
	(113, NULL, NULL, true, 'joker'),
	(114, NULL, NULL, true, 'joker'),
	(115, NULL, NULL, true, 'joker'),
	(116, NULL, NULL, true, 'joker'),
	(117, NULL, NULL, true, 'joker'),
	(118, NULL, NULL, true, 'joker'),
	(119, NULL, NULL, true, 'joker'),
	(120, NULL, NULL, true, 'joker'),
	(121, NULL, NULL, true, 'joker'),
	(122, NULL, NULL, true, 'joker'),
	(123, NULL, NULL, true, 'joker');
INSERT INTO public.pictures VALUES
	('k_1Vz6xBraCNk8jyN6chgw', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.17507+00'),
	('iZraN1_vIS1yPs1fkYKoSw', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.268483+00'),
	('AqJIQUN4MLhhN-mwEdVymA', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.346471+00'),
	('D4sQ4cAohDkQWN9NC1VkfQ', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.455581+00'),
	('cNKWv1u40CSiYFla4iTFjg', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.539074+00'),
	('AMLuwx3YnjxmIEmHKBKxhw', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.652017+00'),
	('h31_WeBRys4vrsBkXcXLJA', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.749365+00'),
	('yuvJyIGqIxjw14TBvPWQZA', '89bae9c3-2a69-4396-a30a-c747c00e6b74', '\xffd8ffdb0043000604040504040605050506060607090e0909080809120d0d0a0e1512161615121414171a211c17181f1914141d271d1f2223252525161c292c28242b21242524ffdb00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424ffc00011080008000603012200021101031101ffc4001500010100000000000000000000000000000007ffc4001910010002030000000000000000000000000001165493e1ffc4001501010100000000000000000000000000000507ffc4001c110000060300000000000000000000000000020553a2d1061617ffda000c03010002110311003f008e5aa312767005c39c63ec48d616df171f89687fffd9', '2026-12-25 09:00:04.85064+00');
INSERT INTO public.players VALUES
	('52933dbe626402ca73590472', 0, '300a237f-41ee-45ce-9b77-2cef9f7bb38f', NULL, NULL, 'Núria', NULL, false, 0, false, NULL, 0, 0, false, '{93,2,47,54,11,68,77,26,42,92,32,0}', '{}', '2026-12-25 09:00:08.252581+00', '2026-12-25 09:00:53.381+00', NULL, NULL),
	('52933dbe626402ca73590472', 2, NULL, NULL, 'normal', '', NULL, false, 0, false, NULL, 30, 90, true, '{35,99,28,40}', '{}', '2026-12-25 09:00:08.252581+00', '2026-12-25 09:00:08.252581+00', NULL, NULL),
	('52933dbe626402ca73590472', 3, NULL, NULL, 'normal', '', NULL, false, 0, false, NULL, 60, 120, true, '{80}', '{}', '2026-12-25 09:00:08.252581+00', '2026-12-25 09:00:08.252581+00', NULL, NULL),
	('52933dbe626402ca73590472', 1, 'af3afb18-d269-48e7-88d1-ca66c6653f29', NULL, NULL, 'Iñaki', NULL, false, 0, false, NULL, 0, 0, false, '{79,34,1,15,57,86,19,36,75,6,65,25}', '{}', '2026-12-25 09:00:08.277124+00', '2026-12-25 09:00:53.831+00', NULL, NULL),
	('bead714c77a2749e268514e5', 0, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, 1, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:08.926141+00', '2026-12-25 09:00:54.229+00', NULL, NULL),
	('bead714c77a2749e268514e5', 1, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, 2, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:08.926141+00', '2026-12-25 09:00:54.229+00', NULL, NULL),
	('5cb15e4e6bbd9500048057c4', 1, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:09.284953+00', '2026-12-25 09:00:54.813+00', NULL, NULL),
	('5cb15e4e6bbd9500048057c4', 0, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:09.284953+00', '2026-12-25 09:00:54.813+00', NULL, NULL),
	('be606571fff987cd35abe7f1', 0, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, 1, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:09.890067+00', '2026-12-25 09:00:55.192+00', NULL, NULL),
	('be606571fff987cd35abe7f1', 1, NULL, '325030a2-2f5e-4910-a03e-ec341ed5675c', NULL, '', NULL, false, 0, false, 2, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:09.915193+00', '2026-12-25 09:00:55.192+00', NULL, NULL),
	('de348b5c096f1954a627298e', 0, '300a237f-41ee-45ce-9b77-2cef9f7bb38f', NULL, NULL, 'Núria', NULL, false, 0, false, 1, 10, 170, true, '{}', '{}', '2026-12-25 09:00:05.037804+00', '2026-12-25 09:00:50.186+00', NULL, NULL),
	('de348b5c096f1954a627298e', 2, NULL, NULL, 'normal', '', NULL, false, 0, false, 4, 70, 130, true, '{70,86,79,98}', '{}', '2026-12-25 09:00:05.037804+00', '2026-12-25 09:00:05.037804+00', NULL, NULL),
	('de348b5c096f1954a627298e', 3, NULL, NULL, 'normal', '', NULL, false, 0, false, 2, 60, 180, true, '{5,40}', '{}', '2026-12-25 09:00:05.037804+00', '2026-12-25 09:00:05.037804+00', NULL, NULL),
	('de348b5c096f1954a627298e', 1, 'af3afb18-d269-48e7-88d1-ca66c6653f29', NULL, NULL, 'Iñaki', NULL, false, 0, false, 3, 100, 160, true, '{96,27,99}', '{}', '2026-12-25 09:00:05.103463+00', '2026-12-25 09:00:53.211+00', NULL, NULL),
	('ff220fd258f8f0e3e9597d20', 1, NULL, '325030a2-2f5e-4910-a03e-ec341ed5675c', NULL, '', NULL, false, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:10.26983+00', '2026-12-25 09:00:55.407+00', NULL, NULL),
	('ff220fd258f8f0e3e9597d20', 0, NULL, 'c285c383-5e8b-40b3-a61a-5324c142b934', NULL, '', NULL, false, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:10.257651+00', '2026-12-25 09:00:55.412+00', NULL, NULL),
	('4305115f7f3fa44197ccbadd', 0, 'af3afb18-d269-48e7-88d1-ca66c6653f29', NULL, NULL, 'Iñaki', NULL, false, 0, false, 1, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:10.474592+00', '2026-12-25 09:00:55.536+00', NULL, NULL),
	('edbe861315dc06da171f0880', 0, 'af3afb18-d269-48e7-88d1-ca66c6653f29', NULL, NULL, 'Iñaki', NULL, false, 0, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:00:10.585675+00', '2026-12-25 09:00:55.63+00', NULL, NULL);
INSERT INTO public.rate_limits VALUES
	('sign-ups-by-address:TqFAWIFQdzzjqs54au739ASc4QD6ZJyU-73blg8dqUI', 2, '2026-12-25 10:00:03.350887+00'),
	('uploads-by-user:E7_7XFPFEvlT_YVBBoP5CPeKqov4FqwA4hxK-b-Pr7E', 8, '2026-12-25 10:00:04.116992+00'),
	('tables-by-address:EZwbd2h5G38QvcSDz2uKXhCbBbWm4xw3U7Vn2-8cEAg', 4, '2026-12-25 10:00:08.838879+00'),
	('tables-by-address:TqFAWIFQdzzjqs54au739ASc4QD6ZJyU-73blg8dqUI', 4, '2026-12-25 10:00:05.019468+00');
INSERT INTO public.special_cards VALUES
	('magician', 'Adds a new joker to your hand.', 'magician'),
	('dog', 'An opponent you choose takes 3 cards from the stock, or as many as are left.', 'dog'),
	('broom', 'Put up to 2 of your cards at the bottom of the stock, but never your last card.', 'broom'),
	('eyes', 'You alone see the hand of one opponent as it is now, until your next turn begins.', 'eyes'),
	('padlock', 'Lock a square that holds a meld. Only you may add to it until your next turn begins.', 'padlock');
INSERT INTO public.squares VALUES
	('de348b5c096f1954a627298e', 4, '{52,1,54}', '{}', NULL, NULL, 1),
	('de348b5c096f1954a627298e', 3, '{21,22,75,24,25,65}', '{}', NULL, NULL, 0),
	('de348b5c096f1954a627298e', 5, '{29,81,109,42}', '{"109": {"rank": 4, "suit": "spades"}}', NULL, NULL, 1),
	('de348b5c096f1954a627298e', 7, '{35,9,48,61,87}', '{}', NULL, NULL, 2),
	('de348b5c096f1954a627298e', 6, '{58,84,107,45,32}', '{"107": {"rank": 7, "suit": "hearts"}}', NULL, NULL, 2),
	('de348b5c096f1954a627298e', 10, '{91,39,111}', '{"111": {"rank": 1, "suit": "spades"}}', NULL, NULL, 2),
	('de348b5c096f1954a627298e', 9, '{23,36,104,49,62,10}', '{"104": {"rank": 11, "suit": "spades"}}', NULL, NULL, 1),
	('de348b5c096f1954a627298e', 1, '{56,57,6,7}', '{}', NULL, NULL, 3),
	('de348b5c096f1954a627298e', 11, '{64,77,112,51,90,12}', '{"112": {"rank": 13, "suit": "diamonds"}}', NULL, NULL, 3),
	('de348b5c096f1954a627298e', 0, '{67,68,17,18,19,72}', '{}', NULL, NULL, 3),
	('de348b5c096f1954a627298e', 8, '{82,95,110,43,30,4,69}', '{"110": {"rank": 5, "suit": "spades"}}', NULL, NULL, 0),
	('de348b5c096f1954a627298e', 12, '{2,93,41,15}', '{}', NULL, NULL, 3),
	('de348b5c096f1954a627298e', 2, '{11,76,108,106,113}', '{"106": {"rank": 12, "suit": "clubs"}, "108": {"rank": 12, "suit": "diamonds"}, "113": {"rank": 12, "suit": "spades"}}', NULL, NULL, 3),
	('52933dbe626402ca73590472', 1, '{63,12,52}', '{}', NULL, NULL, 2),
	('52933dbe626402ca73590472', 3, '{101,49,23}', '{}', NULL, NULL, 3),
	('52933dbe626402ca73590472', 4, '{89,38,78}', '{}', NULL, NULL, 3),
	('52933dbe626402ca73590472', 0, '{4,43,104,82}', '{"104": {"rank": 5, "suit": "hearts"}}', NULL, NULL, 2),
	('52933dbe626402ca73590472', 2, '{59,46,108,20,7}', '{"108": {"rank": 8, "suit": "hearts"}}', NULL, NULL, 2),
	('52933dbe626402ca73590472', 5, '{53,14,109}', '{"109": {"rank": 2, "suit": "diamonds"}}', NULL, NULL, 3);
INSERT INTO public.users VALUES
	('300a237f-41ee-45ce-9b77-2cef9f7bb38f', 'one@example.com', 'Núria', 'núria', '$2b$10$OS6vR/NFcaabtH1FWTA6sOVZdc2xrYPyasqyq4sssvigUsVIM6LRe', 1, 1, 1, 1, 0, '2026-12-25 09:00:03.66834+00'),
	('af3afb18-d269-48e7-88d1-ca66c6653f29', 'two@example.com', 'Iñaki', 'iñaki', '$2b$10$3uOfkisYelEB1wEpByUm8OZg12aydj29.b7G7gssBZjXqKEuNJFgi', 0, 1, 0, 1, 0, '2026-12-25 09:00:03.997682+00');
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 2, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT decks_link_unique UNIQUE (link);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT decks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_creation_unique UNIQUE (creation);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_id_version_pk PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_once UNIQUE (game_id, move_id);
ALTER TABLE ONLY public.normal_cards
    ADD CONSTRAINT normal_cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_game_id_number_pk PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.special_cards
    ADD CONSTRAINT special_cards_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.squares
    ADD CONSTRAINT squares_game_id_number_pk PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_mail_unique UNIQUE (mail);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_username_key_unique UNIQUE (username_key);
CREATE INDEX decks_by_user ON public.decks USING btree (user_id);
CREATE INDEX games_by_own_deck ON public.games USING btree (own_deck_id) WHERE (own_deck_id IS NOT NULL);
CREATE INDEX games_by_successor ON public.games USING btree (successor) WHERE (successor IS NOT NULL);
CREATE INDEX games_open ON public.games USING btree (status, created_at DESC) WHERE (status < 2);
CREATE INDEX games_passing ON public.games USING btree (created_at) WHERE ((NOT is_competitive) OR (status = 3));
CREATE INDEX pictures_by_deck ON public.pictures USING btree (deck_id);
CREATE INDEX players_by_user ON public.players USING btree (user_id, joined_at DESC) WHERE (user_id IS NOT NULL);
CREATE INDEX players_unplaced ON public.players USING btree (user_id) WHERE ((user_id IS NOT NULL) AND (place IS NULL));
CREATE INDEX rate_limits_expiry ON public.rate_limits USING btree (resets_at);
CREATE INDEX users_leaderboard ON public.users USING btree (ranked_wins DESC, ranked_matches, id) WHERE (ranked_matches > 0);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT decks_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_own_deck_id_decks_id_fk FOREIGN KEY (own_deck_id) REFERENCES public.decks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_successor_games_id_fk FOREIGN KEY (successor) REFERENCES public.games(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_id_games_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_deck_id_decks_id_fk FOREIGN KEY (deck_id) REFERENCES public.decks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_game_id_games_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.squares
    ADD CONSTRAINT squares_player FOREIGN KEY (game_id, player_id) REFERENCES public.players(game_id, number) ON DELETE CASCADE;
ALTER TABLE ONLY public.squares
    ADD CONSTRAINT squares_special_card_special_cards_name_fk FOREIGN KEY (special_card) REFERENCES public.special_cards(name);
