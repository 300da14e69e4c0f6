-- The cards as lib/games/rummy/catalogue.ts defines them: two decks, four jokers and the sixteen Magicians' jokers.
INSERT INTO "normal_cards" ("id", "number", "color", "joker", "image")
SELECT "id", "number", "color", false, "number" || '-' || "color"::text
FROM (
	SELECT "id", "id" % 13 + 1 AS "number", (enum_range(NULL::"suit"))["id" % 52 / 13 + 1] AS "color"
	FROM generate_series(0, 103) AS "id"
) AS "faces";
--> statement-breakpoint
INSERT INTO "normal_cards" ("id", "joker", "image") SELECT "id", true, 'joker' FROM generate_series(104, 123) AS "id";
--> statement-breakpoint
INSERT INTO "special_cards" ("name", "description", "image") VALUES
	('magician', 'Adds a new joker to your hand.', 'magician'),
	('dog', 'An opponent you choose takes 3 cards from the stock, or as many as are left.', 'dog'),
	('broom', 'Put up to 2 of your cards at the bottom of the stock, but never your last card.', 'broom'),
	('eyes', 'You alone see the hand of one opponent as it is now, until your next turn begins.', 'eyes'),
	('padlock', 'Lock a square that holds a meld. Only you may add to it until your next turn begins.', 'padlock');
