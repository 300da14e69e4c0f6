CREATE TYPE "public"."access" AS ENUM('anyone', 'accounts', 'participants');--> statement-breakpoint
CREATE TYPE "public"."play_again" AS ENUM('rematch', 'together', 'never');--> statement-breakpoint
CREATE TABLE "results" (
	"game_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"kind" text NOT NULL,
	"rules" text,
	"source_kind" text NOT NULL,
	"source_id" text,
	"user_id" uuid,
	"guest_id" text,
	"bot" "bot_level",
	"goes_with_game" text,
	"is_abandoned" boolean NOT NULL,
	"place" smallint,
	"score" integer NOT NULL,
	"was_held" boolean NOT NULL,
	"counts" boolean NOT NULL,
	"finished_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "results_game_id_seat_pk" PRIMARY KEY("game_id","seat"),
	CONSTRAINT "results_placed" CHECK ("results"."is_abandoned" = ("results"."place" is null)),
	CONSTRAINT "results_kept" CHECK (num_nonnulls("results"."user_id", "results"."goes_with_game") = 1)
);
--> statement-breakpoint
ALTER TABLE "results" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP INDEX "games_passing";--> statement-breakpoint
DROP INDEX "players_by_user";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "source_kind" text DEFAULT 'person' NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "source_id" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "who_may_sit" "access";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "who_may_watch" "access";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "counts" boolean;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "is_provable" boolean;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "is_kept" boolean;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "play_again" "play_again";--> statement-breakpoint
UPDATE "games" SET
	"who_may_sit" = CASE WHEN "is_competitive" THEN 'accounts' ELSE 'anyone' END::"access",
	"who_may_watch" = CASE WHEN "is_competitive" THEN 'accounts' ELSE 'anyone' END::"access",
	"counts" = "is_competitive",
	"is_provable" = "is_competitive",
	"is_kept" = "is_competitive",
	"play_again" = CASE WHEN "is_competitive" THEN 'rematch' ELSE 'together' END::"play_again";--> statement-breakpoint
ALTER TABLE "games"
	ALTER COLUMN "who_may_sit" SET NOT NULL,
	ALTER COLUMN "who_may_watch" SET NOT NULL,
	ALTER COLUMN "counts" SET NOT NULL,
	ALTER COLUMN "is_provable" SET NOT NULL,
	ALTER COLUMN "is_kept" SET NOT NULL,
	ALTER COLUMN "play_again" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_goes_with_game_games_id_fk" FOREIGN KEY ("goes_with_game") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "results_by_user" ON "results" USING btree ("user_id","counts","finished_at" DESC NULLS FIRST) WHERE "results"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "results_by_source" ON "results" USING btree ("source_kind","source_id") WHERE "results"."source_id" is not null;--> statement-breakpoint
CREATE INDEX "results_passing" ON "results" USING btree ("goes_with_game") WHERE "results"."goes_with_game" is not null;--> statement-breakpoint
CREATE INDEX "games_passing" ON "games" USING btree ("created_at") WHERE not "games"."is_kept" or "games"."status" = 3;--> statement-breakpoint
CREATE INDEX "players_by_user" ON "players" USING btree ("user_id") WHERE "players"."user_id" is not null;--> statement-breakpoint
ALTER TABLE "games" DROP COLUMN "is_competitive";--> statement-breakpoint
-- A game finished at its last move, whatever was asked of its table afterwards. An abandoned one ended when it was closed.
INSERT INTO "results" (
	"game_id", "seat", "kind", "rules", "source_kind", "user_id", "guest_id", "bot", "goes_with_game",
	"is_abandoned", "place", "score", "was_held", "counts", "finished_at"
)
SELECT "id", "number", "kind", CASE WHEN "kind" = 'rummy' THEN 'first' END, "source_kind", "user_id", "guest_id", "bot",
	CASE WHEN "user_id" IS NULL THEN "id" END,
	"place" IS NULL, "place",
	coalesce(CASE "kind"
		WHEN 'rummy' THEN "points_earned"
		WHEN 'memory' THEN (
			SELECT count(*) FROM jsonb_array_elements("board" #> '{board,pairs}') AS "pair"
			WHERE ("pair" ->> 'seat')::integer = "number"
		)
		WHEN 'who-is-who' THEN jsonb_array_length("board" -> 'boards' -> "number"::integer -> 'answers')
	END, 0),
	"is_held", "counts" AND "place" IS NOT NULL,
	coalesce((
		SELECT "played_at" FROM "moves"
		WHERE "moves"."game_id" = "games"."id"
			AND CASE WHEN "status" = 2 THEN "move" IS NOT NULL ELSE "command" = 'close' END
		ORDER BY "moves"."version" DESC LIMIT 1
	), "updated_at")
FROM "games" JOIN "players" ON "players"."game_id" = "games"."id"
WHERE "status" >= 2 AND "board" IS NOT NULL AND num_nonnulls("user_id", "guest_id", "bot") = 1;
