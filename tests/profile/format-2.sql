-- A profile in format 2. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE counts (name TEXT PRIMARY KEY, count INTEGER NOT NULL);
INSERT INTO "counts" VALUES('puzzles',3);
CREATE TABLE daily (day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER);
CREATE TABLE lessons (id TEXT PRIMARY KEY);
INSERT INTO "lessons" VALUES('scoring');
CREATE TABLE past (id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('puzzle_grade','2');
INSERT INTO "settings" VALUES('puzzle_digits','4');
INSERT INTO "settings" VALUES('maximised','true');
INSERT INTO "settings" VALUES('last_mode','"casual"');
CREATE TABLE tallies (category TEXT PRIMARY KEY, tally TEXT NOT NULL);
CREATE TABLE unfinished (id TEXT PRIMARY KEY, game TEXT NOT NULL);
INSERT INTO "unfinished" VALUES('ffbd437ac2860faff6facaae9d1b8469','{"id":"ffbd437ac2860faff6facaae9d1b8469","category":{"kind":"computer","level":"casual","rules":{"digits":4,"leading_zero":true,"equal_turns":true,"coin_toss":false},"assisted":false},"seat":0,"secrets":["0271","2140"],"guesses":[[{"code":"0123","hits":1,"blows":2}],[]],"outcome":null,"notes":["",""],"computer_opens":false,"seed":214192146929019,"day":null,"ticket":null}');
COMMIT;
PRAGMA user_version = 2;
