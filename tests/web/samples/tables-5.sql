BEGIN TRANSACTION;
CREATE TABLE moves (
        id TEXT NOT NULL,
        position INTEGER NOT NULL,
        move TEXT NOT NULL,
        narration TEXT NOT NULL,
        chosen INTEGER NOT NULL, progress TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (id, position)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('00000000000000a1',0,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',1,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',2,'draw counter-hit-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',3,'draw high-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',4,'draw dodge','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',5,'draw low-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',6,'draw combo','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',7,'draw dodge','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',8,'draw high-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',9,'draw counter-hit-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',10,'roll 5','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',11,'roll 4','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',12,'roll 2','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',13,'roll 1','',0,'');
INSERT INTO "moves" VALUES('00000000000000a1',14,'attack-first','',1,'');
INSERT INTO "moves" VALUES('00000000000000a1',15,'high-attack','Crane spreads its wings',1,'');
INSERT INTO "moves" VALUES('00000000000000a1',16,'take','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',0,'draw low-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',1,'draw low-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',2,'draw dodge','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',3,'draw leap','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',4,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',5,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',6,'draw power-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',7,'draw counter-hit-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',8,'draw low-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',9,'draw low-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',10,'roll 4','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',11,'roll 3','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',12,'roll 2','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',13,'roll 6','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',14,'attack-first','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',15,'high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a4',16,'take','',1,'');
INSERT INTO "moves" VALUES('00000000000000a4',17,'power-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',0,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',1,'draw high-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',2,'draw counter-hit-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',3,'draw high-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',4,'draw dodge','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',5,'draw low-attack','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',6,'draw combo','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',7,'draw dodge','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',8,'draw high-defense','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',9,'draw counter-hit-sweep','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',10,'roll 5','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',11,'roll 4','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',12,'roll 2','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',13,'roll 1','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',14,'attack-first','',0,'');
INSERT INTO "moves" VALUES('00000000000000a5',15,'high-attack','',0,'[1,1,[10,10],1798746241,{"left":[300.0,300.0],"running":[1],"starts":5.6026055610000185}]');
CREATE TABLE setups (id TEXT PRIMARY KEY, setup TEXT NOT NULL);
INSERT INTO "setups" VALUES('00000000000000a1','{"game": "heroes", "rules": {"time_out": true}, "decks": [], "seed": 1267650600228229401496703205383, "open_hands": false, "lesson": false}');
INSERT INTO "setups" VALUES('00000000000000a4','{"game": "heroes", "rules": {"life": 30}, "decks": [], "seed": 1, "open_hands": false, "lesson": false}');
INSERT INTO "setups" VALUES('00000000000000a5','{"game": "heroes", "rules": {}, "decks": [], "seed": 1, "open_hands": false, "lesson": false, "minutes": 5, "days": 0}');
CREATE TABLE sheets (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, sheet TEXT NOT NULL, ended INTEGER, timed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sheets" VALUES('00000000000000a1',3,'{"chairs": [{"name": "Mei", "bot": null, "device": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9", "looks": true, "looked": -1, "wins": 0, "wants_rematch": false, "wants_hints": false, "figure": 0, "kept_for": null, "kept_name": "", "kept_bot": null}, {"name": "Master", "bot": "master", "device": null, "looks": false, "looked": -1, "wins": 0, "wants_rematch": false, "wants_hints": false, "figure": 1, "kept_for": null, "kept_name": "", "kept_bot": null}], "creator": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9", "invite": "528a233e50c9805c9730c8653e96ebc70a2f4c8db2b8e872264688f66e2b8e83", "departed": [], "step": 3, "takebacks": 0, "resigned": [], "absent": false, "handovers": [], "retried_at": null, "closed": false, "earlier_games": 0, "earlier_draws": 0, "next": null, "actor": 0, "winners": [], "ending": null, "caption": "", "standing": [10, 9], "updated": 1798727376}',NULL,0);
INSERT INTO "sheets" VALUES('00000000000000a4',7,'{"chairs": [{"name": "Mei", "bot": null, "device": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9", "looks": false, "looked": -1, "wins": 0, "wants_rematch": false, "wants_hints": false, "figure": 0, "kept_for": null, "kept_name": "", "kept_bot": null}, {"name": "Mo", "bot": "Mo", "device": null, "looks": false, "looked": -1, "wins": 0, "wants_rematch": false, "wants_hints": false, "figure": 1, "kept_for": null, "kept_name": "", "kept_bot": null}], "creator": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9", "invite": "528a233e50c9805c9730c8653e96ebc70a2f4c8db2b8e872264688f66e2b8e83", "departed": [], "step": 4, "takebacks": 0, "resigned": [], "absent": false, "handovers": [{"position": 14, "seat": 1, "before": {"name": "Mo", "bot": "Mo"}, "why": "timeout"}, {"position": 18, "seat": 1, "before": {"name": "Master", "bot": "master"}, "why": "returned"}], "retried_at": null, "closed": false, "earlier_games": 0, "earlier_draws": 0, "next": null, "actor": 0, "winners": [], "ending": null, "caption": "", "standing": [29, 30], "updated": 1798727376}',NULL,0);
INSERT INTO "sheets" VALUES('00000000000000a5',1,'{"chairs":[{"name":"Player 1","bot":null,"device":"1500850a7457c3fe206d7bf8aa68f051238763e8f21a21903321a67e7cbcc016","looks":false,"looked":-1,"wins":0,"wants_rematch":false,"wants_hints":false,"figure":0,"kept_for":null,"kept_name":"","kept_bot":null},{"name":"Player 2","bot":null,"device":"e24af86d409ea3cc74a7f2b4bf9356d67360c470671a4d05789802410095505d","looks":false,"looked":-1,"wins":0,"wants_rematch":false,"wants_hints":false,"figure":1,"kept_for":null,"kept_name":"","kept_bot":null}],"creator":"1500850a7457c3fe206d7bf8aa68f051238763e8f21a21903321a67e7cbcc016","invite":"88efcd52cbc9b7e3239ace900809f5ba92c1ef49094e3907e74c97ca352c5c93","departed":[],"step":0,"takebacks":0,"resigned":[],"absent":false,"late":false,"handovers":[],"retried_at":null,"closed":false,"earlier_games":0,"earlier_draws":0,"next":null,"actor":0,"winners":[],"ending":null,"caption":"","standing":[10,10],"updated":1798746240,"clock":{"left":[300.0,300.0],"running":[0],"starts":5.548315162000108}}',NULL,1);
CREATE TABLE uptime (id INTEGER PRIMARY KEY, seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(1,1.1731952790000832465e+00);
CREATE INDEX sheets_by_end ON sheets (ended) WHERE ended IS NOT NULL;
CREATE INDEX timed_sheets ON sheets (id) WHERE timed;
COMMIT;
PRAGMA user_version = 5;
