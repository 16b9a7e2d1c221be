-- A profile in format 3. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE codes (code TEXT PRIMARY KEY);
CREATE TABLE counts (name TEXT PRIMARY KEY, count INTEGER NOT NULL);
CREATE TABLE daily (day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER);
CREATE TABLE lessons (id TEXT PRIMARY KEY);
CREATE TABLE past (id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL);
INSERT INTO "past" VALUES('5d1c0a7be3f94c2a8b6e0f47a9d3c218',1798300000.25,'{"id":"5d1c0a7be3f94c2a8b6e0f47a9d3c218","category":{"kind":"solo","level":"","rules":{"digits":4,"leading_zero":true,"equal_turns":true,"coin_toss":false},"assisted":false},"seat":0,"secrets":[null,"5082"],"guesses":[[{"code":"0123","hits":0,"blows":2},{"code":"4567","hits":0,"blows":1},{"code":"0189","hits":1,"blows":1},{"code":"5082","hits":4,"blows":0}],[]],"outcome":{"winner":0,"reason":"solved"},"notes":["",""],"computer_opens":false,"seed":251405293557898,"day":null,"ticket":null,"series":[0,0,0]}');
CREATE TABLE puzzles (id TEXT PRIMARY KEY, puzzle TEXT NOT NULL);
CREATE TABLE reviews (id TEXT PRIMARY KEY, review TEXT NOT NULL);
INSERT INTO "reviews" VALUES('2ab43d12ed4a0f610da7539dcb138c26','{"3":{"rating":"good","fault":"told_less","lost":0.08333333333333333,"last_chance":false,"sweep":false,"contradicts":null,"leaves":18,"best":"2681","best_could_win":true,"best_leaves":13,"verdict":["2681",3.0476190476190474,0.08333333333333333,2.130952380952,true]},"2":{"rating":"weak","fault":"ignored_a_row","lost":0.302703373015873,"last_chance":false,"sweep":false,"contradicts":0,"leaves":252,"best":"1258","best_could_win":true,"best_leaves":117,"verdict":["1258",3.892857142857143,0.302703373015873,0.147941468254,false]},"1":{"rating":"good","fault":null,"lost":0.0,"last_chance":false,"sweep":true,"contradicts":0,"leaves":504,"best":"1245","best_could_win":true,"best_leaves":312,"verdict":["1245",4.4031746031746035,0.22301587301587303,-0.266666666667,false]},"0":{"rating":"best","fault":null,"lost":0.0,"last_chance":false,"sweep":false,"contradicts":null,"leaves":1440,"best":"0123","best_could_win":true,"best_leaves":1440,"verdict":["0123",5.213095238095238,0.0,-0.190079365079,true]}}');
CREATE TABLE runs (id TEXT PRIMARY KEY, run TEXT NOT NULL);
CREATE TABLE scores (id TEXT PRIMARY KEY, score TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE tallies (category TEXT PRIMARY KEY, tally TEXT NOT NULL);
INSERT INTO "tallies" VALUES('{"kind":"solo","level":"","rules":{"digits":4,"leading_zero":true,"equal_turns":true,"coin_toss":false},"assisted":false}','{"wins":1,"draws":0,"losses":0,"streak":1,"best_streak":1,"solved_in":{"4":1}}');
CREATE TABLE unfinished (id TEXT PRIMARY KEY, game TEXT NOT NULL);
COMMIT;
PRAGMA user_version = 3;
