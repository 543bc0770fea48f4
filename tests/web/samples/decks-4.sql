BEGIN TRANSACTION;
CREATE TABLE deck_pictures (
        deck TEXT NOT NULL,
        picture TEXT NOT NULL,
        PRIMARY KEY (deck, picture)
    ) WITHOUT ROWID;
INSERT INTO "deck_pictures" VALUES('sample-deck-of-version-3-with-picture','1ee0d26504a8cb33b826');
CREATE TABLE decks (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        glance TEXT NOT NULL,
        cards TEXT NOT NULL
    , rules TEXT NOT NULL DEFAULT '{}', card_keys TEXT NOT NULL DEFAULT '[]', saved_edits TEXT NOT NULL DEFAULT '{}', address TEXT NOT NULL DEFAULT '');
INSERT INTO "decks" VALUES('sample-deck-of-version-3-with-picture','','heroes','Kitchen',1,1.79870160222408723834e+09,'{"size": 14, "kinds": 4, "sound": true, "cover": ["/art/heroes/face.svg?card=%7B%22name%22:%22Iron%20Palm%22,%22high%22:1,%22does%22:%22high-damage%22,%22does_lasts%22:%22rounds%22,%22does_rounds%22:3%7D", "/art/heroes/face.svg?card=%7B%22name%22:%22Gather%20Chi%22,%22type%22:%22action%22,%22does%22:%22chi%22,%22does_amount%22:2,%22also%22:%22draw%22,%22pay%22:%22attacks%22,%22once%22:true%7D", "/art/heroes/face.svg?card=%7B%22picture%22:%221ee0d26504a8cb33b826%22,%22crop%22:%22top%22,%22name%22:%22High%20Attack%22%7D"]}','[{"name": "High Attack", "copies": 8, "picture": "1ee0d26504a8cb33b826", "crop": "top"}, {"name": "Dodge", "copies": 2, "pose": "backflip"}, {"name": "Iron Palm", "copies": 2, "type": "attack", "high": 1, "does": "high-damage", "does_lasts": "rounds", "does_rounds": 3}, {"name": "Gather Chi", "copies": 2, "type": "action", "pay": "attacks", "does": "chi", "does_amount": 2, "also": "draw", "once": true}]','{}','[]','{}','');
CREATE TABLE pictures (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        at_table INTEGER NOT NULL,
        used REAL NOT NULL,
        size INTEGER NOT NULL,
        data BLOB NOT NULL
    , address TEXT NOT NULL DEFAULT '');
INSERT INTO "pictures" VALUES('1ee0d26504a8cb33b826','',1,1.79870160214641261094e+09,84,X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001B49444154789C63FCC550C1800D306115254B829141E317ADED0000936B02A355BFB1960000000049454E44AE426082','');
CREATE TABLE reports (
        id TEXT PRIMARY KEY,
        deck TEXT NOT NULL,
        tester TEXT NOT NULL,
        scale REAL NOT NULL,
        fingerprint TEXT NOT NULL,
        finished REAL NOT NULL,
        report TEXT NOT NULL,
        UNIQUE (deck, tester)
    );
CREATE INDEX decks_by_owner ON decks (owner);
CREATE INDEX picture_sizes ON pictures (at_table, used, owner, size, id);
CREATE INDEX pictures_by_address ON pictures (address, size);
COMMIT;
PRAGMA user_version = 4;
