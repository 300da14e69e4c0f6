ALTER TABLE "players" DROP CONSTRAINT "players_one_owner";--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "barred" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_one_owner" CHECK ("players"."bot" is null or num_nonnulls("players"."user_id", "players"."guest_id") = 0);