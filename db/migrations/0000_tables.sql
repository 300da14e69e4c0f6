CREATE TYPE "public"."special_card_name" AS ENUM('magician', 'dog', 'broom', 'eyes', 'padlock');--> statement-breakpoint
CREATE TYPE "public"."suit" AS ENUM('spades', 'hearts', 'diamonds', 'clubs');--> statement-breakpoint
CREATE TYPE "public"."bot_level" AS ENUM('easy', 'normal', 'hard');--> statement-breakpoint
CREATE TYPE "public"."pace" AS ENUM('slow', 'normal', 'fast');--> statement-breakpoint
CREATE TABLE "normal_cards" (
	"id" smallint PRIMARY KEY NOT NULL,
	"number" smallint,
	"color" "suit",
	"joker" boolean NOT NULL,
	"image" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "special_cards" (
	"name" "special_card_name" PRIMARY KEY NOT NULL,
	"description" text NOT NULL,
	"image" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "decks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"title" text NOT NULL,
	"draft" jsonb NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"published" jsonb,
	"link" text,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "decks_link_unique" UNIQUE("link")
);
--> statement-breakpoint
CREATE TABLE "pictures" (
	"id" text PRIMARY KEY NOT NULL,
	"deck_id" uuid NOT NULL,
	"bytes" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"status" smallint NOT NULL,
	"version" integer NOT NULL,
	"rules_version" smallint NOT NULL,
	"creation" text NOT NULL,
	"seed" text NOT NULL,
	"options" jsonb NOT NULL,
	"kit" jsonb NOT NULL,
	"own_deck_id" uuid,
	"seat_count" smallint NOT NULL,
	"host" smallint NOT NULL,
	"round" integer NOT NULL,
	"is_competitive" boolean NOT NULL,
	"is_listed" boolean NOT NULL,
	"starts_itself" boolean NOT NULL,
	"playing_time" smallint NOT NULL,
	"pace" "pace" NOT NULL,
	"deadline" timestamp with time zone,
	"successor" text,
	"deck" smallint[],
	"turn" integer,
	"initial_cards" smallint,
	"shop" jsonb,
	"board" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "games_creation_unique" UNIQUE("creation"),
	CONSTRAINT "games_status" CHECK ("games"."status" between 0 and 3)
);
--> statement-breakpoint
CREATE TABLE "moves" (
	"game_id" text NOT NULL,
	"version" integer NOT NULL,
	"seat" smallint,
	"move_id" text NOT NULL,
	"move" jsonb,
	"command" text,
	"events" jsonb NOT NULL,
	"notes" jsonb NOT NULL,
	"deal" jsonb,
	"played_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "moves_game_id_version_pk" PRIMARY KEY("game_id","version"),
	CONSTRAINT "moves_once" UNIQUE("game_id","move_id")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"game_id" text NOT NULL,
	"number" smallint NOT NULL,
	"user_id" uuid,
	"guest_id" text,
	"bot" "bot_level",
	"name" text NOT NULL,
	"salt" text,
	"is_held" boolean NOT NULL,
	"missed_turns" smallint NOT NULL,
	"wants_again" boolean NOT NULL,
	"place" smallint,
	"points" integer,
	"points_earned" integer,
	"has_played" boolean,
	"normal_cards" smallint[],
	"special_cards" "special_card_name"[],
	"joined_at" timestamp with time zone DEFAULT now() NOT NULL,
	"present_until" timestamp with time zone DEFAULT now() NOT NULL,
	"phrase" text,
	"phrase_at" timestamp with time zone,
	CONSTRAINT "players_game_id_number_pk" PRIMARY KEY("game_id","number"),
	CONSTRAINT "players_points" CHECK ("players"."points" between 0 and "players"."points_earned"),
	CONSTRAINT "players_one_owner" CHECK (num_nonnulls("players"."user_id", "players"."guest_id", "players"."bot") <= 1)
);
--> statement-breakpoint
CREATE TABLE "squares" (
	"game_id" text NOT NULL,
	"number" smallint NOT NULL,
	"cards" smallint[] NOT NULL,
	"jokers" jsonb NOT NULL,
	"special_card" "special_card_name",
	"locked_by" smallint,
	"player_id" smallint NOT NULL,
	CONSTRAINT "squares_game_id_number_pk" PRIMARY KEY("game_id","number"),
	CONSTRAINT "squares_hold_a_meld" CHECK (cardinality("squares"."cards") >= 3),
	CONSTRAINT "squares_lock_has_owner" CHECK (("squares"."special_card" is null) = ("squares"."locked_by" is null))
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"mail" text NOT NULL,
	"username" text NOT NULL,
	"username_key" text NOT NULL,
	"password" text NOT NULL,
	"wins" integer DEFAULT 0 NOT NULL,
	"played_matches" integer DEFAULT 0 NOT NULL,
	"ranked_wins" integer DEFAULT 0 NOT NULL,
	"ranked_matches" integer DEFAULT 0 NOT NULL,
	"session_version" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_mail_unique" UNIQUE("mail"),
	CONSTRAINT "users_username_key_unique" UNIQUE("username_key"),
	CONSTRAINT "users_wins_within_matches" CHECK ("users"."wins" between 0 and "users"."played_matches")
);
--> statement-breakpoint
ALTER TABLE "decks" ADD CONSTRAINT "decks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pictures" ADD CONSTRAINT "pictures_deck_id_decks_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."decks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_own_deck_id_decks_id_fk" FOREIGN KEY ("own_deck_id") REFERENCES "public"."decks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_successor_games_id_fk" FOREIGN KEY ("successor") REFERENCES "public"."games"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "squares" ADD CONSTRAINT "squares_special_card_special_cards_name_fk" FOREIGN KEY ("special_card") REFERENCES "public"."special_cards"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "squares" ADD CONSTRAINT "squares_player" FOREIGN KEY ("game_id","player_id") REFERENCES "public"."players"("game_id","number") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "decks_by_user" ON "decks" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "pictures_by_deck" ON "pictures" USING btree ("deck_id");--> statement-breakpoint
CREATE INDEX "games_open" ON "games" USING btree ("status","created_at" DESC NULLS FIRST) WHERE "games"."status" < 2;--> statement-breakpoint
CREATE INDEX "games_passing" ON "games" USING btree ("created_at") WHERE not "games"."is_competitive" or "games"."status" = 3;--> statement-breakpoint
CREATE INDEX "games_by_successor" ON "games" USING btree ("successor") WHERE "games"."successor" is not null;--> statement-breakpoint
CREATE INDEX "games_by_own_deck" ON "games" USING btree ("own_deck_id") WHERE "games"."own_deck_id" is not null;--> statement-breakpoint
CREATE INDEX "players_by_user" ON "players" USING btree ("user_id","joined_at" DESC NULLS FIRST) WHERE "players"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "players_unplaced" ON "players" USING btree ("user_id") WHERE "players"."user_id" is not null and "players"."place" is null;--> statement-breakpoint
CREATE INDEX "rate_limits_expiry" ON "rate_limits" USING btree ("resets_at");--> statement-breakpoint
CREATE INDEX "users_leaderboard" ON "users" USING btree ("ranked_wins" DESC NULLS FIRST,"ranked_matches","id") WHERE "users"."ranked_matches" > 0;