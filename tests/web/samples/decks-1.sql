BEGIN TRANSACTION;
CREATE TABLE decks (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            game TEXT NOT NULL,
            title TEXT NOT NULL,
            revision INTEGER NOT NULL,
            updated REAL NOT NULL,
            glance TEXT NOT NULL,
            cards TEXT NOT NULL
        );
INSERT INTO "decks" VALUES('sample-deck-of-version-1','','heroes','Kitchen',1,1.79817745498287940024e+09,'{"size": 9, "kinds": 1, "sound": true, "cover": ["/art/heroes/face.svg?card=%7B%22name%22:%22Wok%22,%22high%22:4%7D"]}','[{"name": "Wok", "copies": 9, "type": "attack", "high": 4}]');
CREATE INDEX decks_by_owner ON decks (owner);
COMMIT;
PRAGMA user_version = 1;
