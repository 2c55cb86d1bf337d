-- A format 1 database, as first released. Never edit it: every release must open it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE words (
    id           INTEGER PRIMARY KEY,
    word         TEXT NOT NULL,
    length       INTEGER NOT NULL,
    component    INTEGER NOT NULL,
    zipf         REAL,
    is_name      INTEGER NOT NULL,
    is_offensive INTEGER NOT NULL,
    is_ordinary  INTEGER NOT NULL
);
INSERT INTO words VALUES(1,'act',3,1,7.4599999999999999644,0,0,1);
INSERT INTO words VALUES(2,'cat',3,2,8.7100000000000008526,0,0,1);
INSERT INTO words VALUES(3,'cot',3,2,7.6600000000000001421,0,0,1);
INSERT INTO words VALUES(4,'dog',3,2,8.5399999999999991473,0,0,1);
INSERT INTO words VALUES(5,'dot',3,2,7.5999999999999996447,0,0,1);
INSERT INTO words VALUES(6,'ian',3,6,6.2400000000000002131,1,0,0);
INSERT INTO words VALUES(7,'cart',4,7,7.3600000000000003197,0,0,1);
CREATE TABLE edges (
    source_id INTEGER NOT NULL REFERENCES words (id),
    target_id INTEGER NOT NULL REFERENCES words (id),
    PRIMARY KEY (source_id, target_id)
) WITHOUT ROWID;
INSERT INTO edges VALUES(2,3);
INSERT INTO edges VALUES(3,2);
INSERT INTO edges VALUES(3,5);
INSERT INTO edges VALUES(4,5);
INSERT INTO edges VALUES(5,3);
INSERT INTO edges VALUES(5,4);
CREATE TABLE add_drop_edges (
    source_id INTEGER NOT NULL REFERENCES words (id),
    target_id INTEGER NOT NULL REFERENCES words (id),
    PRIMARY KEY (source_id, target_id)
) WITHOUT ROWID;
INSERT INTO add_drop_edges VALUES(2,7);
INSERT INTO add_drop_edges VALUES(7,2);
CREATE TABLE anagram_edges (
    source_id INTEGER NOT NULL REFERENCES words (id),
    target_id INTEGER NOT NULL REFERENCES words (id),
    PRIMARY KEY (source_id, target_id)
) WITHOUT ROWID;
INSERT INTO anagram_edges VALUES(1,2);
INSERT INTO anagram_edges VALUES(2,1);
CREATE TABLE clues (
    word_id INTEGER PRIMARY KEY REFERENCES words (id),
    clue    TEXT NOT NULL
);
INSERT INTO clues VALUES(2,'a pet');
CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO meta VALUES('alphabet','a c d g i n o r t');
INSERT INTO meta VALUES('application','wordladder-db');
INSERT INTO meta VALUES('clues','1');
INSERT INTO meta VALUES('components','4');
INSERT INTO meta VALUES('edges','3');
INSERT INTO meta VALUES('format_version','1');
INSERT INTO meta VALUES('language','en');
INSERT INTO meta VALUES('max_length','64');
INSERT INTO meta VALUES('min_length','1');
INSERT INTO meta VALUES('moves','change,add-drop,anagram');
INSERT INTO meta VALUES('names','1');
INSERT INTO meta VALUES('pairs','{"change": 3, "add-drop": 1, "anagram": 1}');
INSERT INTO meta VALUES('sources','[{"name": "list.csv", "sha256": "f7ffd694afeecfaed2fb47df56ecd34f15ffc676f54bdb2cfa69473d146a712b", "words": 7}]');
INSERT INTO meta VALUES('strip_accents','0');
INSERT INTO meta VALUES('words','7');
INSERT INTO meta VALUES('words_with_zipf','7');
CREATE VIEW index_map AS
SELECT word, id AS word_id FROM words;
CREATE VIEW links AS
SELECT source.word AS word, target.word AS neighbor
FROM edges
JOIN words AS source ON source.id = edges.source_id
JOIN words AS target ON target.id = edges.target_id
;
CREATE VIEW degrees AS
SELECT word, length, (SELECT count(*) FROM edges WHERE source_id = words.id) AS degree
FROM words
;
CREATE VIEW components AS
SELECT component, min(length) AS length, count(*) AS size, min(word) AS first_word
FROM words
GROUP BY component
;
CREATE UNIQUE INDEX words_by_word ON words (word);
COMMIT;
