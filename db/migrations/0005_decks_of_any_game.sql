ALTER TABLE "decks" ADD COLUMN "game" text DEFAULT 'who-is-who' NOT NULL;--> statement-breakpoint
ALTER TABLE "decks" ADD COLUMN "is_link_replaced" boolean DEFAULT false NOT NULL;