-- A store of format 1. Never edit it: add a sample for each new format.
PRAGMA application_id = 1212314221;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE leases (
    server TEXT PRIMARY KEY,
    seen_at REAL NOT NULL,
    lapses_at REAL NOT NULL
);
INSERT INTO "leases" VALUES('box/127.0.0.1/8426#5f3a9c01',1800000060.0,1800000080.0);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    maker TEXT UNIQUE,
    expires_at REAL NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('7KQ2M9XD',7,'ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1800086400.0,'{"type":"room","code":"7KQ2M9XD","version":7,"made_at":1800000000.0,"maker":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3","players":[{"token_hash":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3","connection":["box/127.0.0.1/8426#5f3a9c01","ann",1800000000.0],"away_since":null,"wants_rematch":true,"left":false},{"token_hash":"ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b","connection":null,"away_since":1800000060.0,"wants_rematch":false,"left":false}],"game_number":1,"game":{"rules":{"digits":4,"leading_zero":true,"equal_turns":false,"coin_toss":false},"solo":false,"secrets":["0123","4567"],"guesses":[[{"code":"4567","hits":4,"blows":0}],[]],"outcome":{"winner":0,"reason":"solved"}}}');
INSERT INTO "rooms" VALUES('22222222',2,NULL,1800604800.0,'{"type":"gone","code":"22222222","version":2,"error":"room_closed","expires_at":1800604800.0}');
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
CREATE TABLE totals (rooms);
INSERT INTO "totals" VALUES(1);
CREATE TRIGGER count_made AFTER INSERT ON rooms WHEN new.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms + 1; END;
CREATE TRIGGER count_gone AFTER UPDATE OF maker ON rooms WHEN old.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms - 1; END;
CREATE TRIGGER count_deleted AFTER DELETE ON rooms WHEN old.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms - 1; END;
COMMIT;
