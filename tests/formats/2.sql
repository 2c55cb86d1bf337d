-- A format 2 database, as first released. Never edit it: every release must open it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE words (
    id           INTEGER PRIMARY KEY,  -- from 1, in order of length and then of code point
    word         TEXT NOT NULL,        -- NFC, lower case, unique
    length       INTEGER NOT NULL,     -- in letters; length(word) counts combining marks too
    component    INTEGER NOT NULL,     -- the lowest id that `edges` can reach from this word
    zipf         REAL,                 -- log10 of occurrences per billion words; NULL if unknown
    is_name      INTEGER NOT NULL,     -- 1 if the sources list it only with a capital
    is_offensive INTEGER NOT NULL,     -- 1 for a slur or an obscenity
    is_ordinary  INTEGER NOT NULL      -- 1 if a puzzle may use it, frequency aside
);
INSERT INTO words VALUES(1,'act',3,1,7.4599999999999999644,0,0,1);
INSERT INTO words VALUES(2,'cat',3,2,8.7100000000000008526,0,0,1);
INSERT INTO words VALUES(3,'cot',3,2,7.6600000000000001421,0,0,1);
INSERT INTO words VALUES(4,'dog',3,2,8.5399999999999991473,0,0,1);
INSERT INTO words VALUES(5,'dot',3,2,7.5999999999999996447,0,0,1);
INSERT INTO words VALUES(6,'ian',3,6,6.3099999999999996092,1,0,0);
INSERT INTO words VALUES(7,'cart',4,7,7.3499999999999996447,0,0,1);
CREATE TABLE edges (  -- words that differ in exactly one letter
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
CREATE TABLE add_drop_edges (  -- one letter added or removed; empty unless that move was built
    source_id INTEGER NOT NULL REFERENCES words (id),
    target_id INTEGER NOT NULL REFERENCES words (id),
    PRIMARY KEY (source_id, target_id)
) WITHOUT ROWID;
INSERT INTO add_drop_edges VALUES(2,7);
INSERT INTO add_drop_edges VALUES(7,2);
CREATE TABLE anagram_edges (  -- the same letters rearranged; empty unless that move was built
    source_id INTEGER NOT NULL REFERENCES words (id),
    target_id INTEGER NOT NULL REFERENCES words (id),
    PRIMARY KEY (source_id, target_id)
) WITHOUT ROWID;
INSERT INTO anagram_edges VALUES(1,2);
INSERT INTO anagram_edges VALUES(2,1);
CREATE TABLE clues (
    word_id INTEGER PRIMARY KEY REFERENCES words (id),
    clue    TEXT NOT NULL  -- never spells the word
);
INSERT INTO clues VALUES(1,'To play a part on stage.');
INSERT INTO clues VALUES(2,'a pet');
INSERT INTO clues VALUES(3,'A small, simple bed for a baby or a camper.');
INSERT INTO clues VALUES(4,'A pet that barks.');
INSERT INTO clues VALUES(5,'The tiny spot on top of a letter i.');
INSERT INTO clues VALUES(7,'A wagon pulled by a horse or donkey.');
CREATE TABLE ages (  -- since format 2; English only
    word_id     INTEGER PRIMARY KEY REFERENCES words (id),
    age         INTEGER NOT NULL,  -- by which most children know the word
    is_grown_up INTEGER NOT NULL   -- 1 for drink, weapons and the like
);
INSERT INTO ages VALUES(1,6,0);
INSERT INTO ages VALUES(2,4,0);
INSERT INTO ages VALUES(3,6,0);
INSERT INTO ages VALUES(4,4,0);
INSERT INTO ages VALUES(5,4,0);
INSERT INTO ages VALUES(7,5,0);
CREATE TABLE themes (  -- since format 2
    theme      TEXT NOT NULL,
    word_id    INTEGER NOT NULL REFERENCES words (id),
    partner_id INTEGER REFERENCES words (id)  -- NULL: related to each word of the theme that has none
);
INSERT INTO themes VALUES('animals',2,NULL);
INSERT INTO themes VALUES('animals',4,NULL);
INSERT INTO themes VALUES('partners',2,4);
INSERT INTO themes VALUES('pets',2,NULL);
INSERT INTO themes VALUES('pets',4,NULL);
CREATE TABLE meta (  -- how the file was built; docs/database.md lists the keys
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO meta VALUES('ages','6');
INSERT INTO meta VALUES('alphabet','a c d g i n o r t');
INSERT INTO meta VALUES('application','wordladder-db');
INSERT INTO meta VALUES('bundled','0');
INSERT INTO meta VALUES('clues','6');
INSERT INTO meta VALUES('clues_from','["the word lists", "wordladder-db"]');
INSERT INTO meta VALUES('components','4');
INSERT INTO meta VALUES('dotless_i','0');
INSERT INTO meta VALUES('edges','3');
INSERT INTO meta VALUES('format_version','2');
INSERT INTO meta VALUES('frequencies_from','["the word lists", "wordfreq 3.1.1 (en)"]');
INSERT INTO meta VALUES('language','en');
INSERT INTO meta VALUES('marks_offensive','1');
INSERT INTO meta VALUES('max_length','64');
INSERT INTO meta VALUES('min_length','1');
INSERT INTO meta VALUES('moves','change,add-drop,anagram');
INSERT INTO meta VALUES('names','1');
INSERT INTO meta VALUES('notices','{}');
INSERT INTO meta VALUES('own_letters','');
INSERT INTO meta VALUES('pairs','{"change": 3, "add-drop": 1, "anagram": 1}');
INSERT INTO meta VALUES('signs','');
INSERT INTO meta VALUES('sources','[{"name": "list.csv", "sha256": "f746342356c635bd0d02a4aa982752ef29b7b2712bcadc5c2ca9ded001f3a631", "words": 7}]');
INSERT INTO meta VALUES('strip_accents','0');
INSERT INTO meta VALUES('theme_rows','5');
INSERT INTO meta VALUES('themes','3');
INSERT INTO meta VALUES('words','7');
INSERT INTO meta VALUES('words_with_zipf','7');
CREATE VIEW index_map AS
SELECT word, id AS word_id FROM words;
CREATE VIEW links AS  -- `edges`, as words
SELECT source.word AS word, target.word AS neighbor
FROM edges
JOIN words AS source ON source.id = edges.source_id
JOIN words AS target ON target.id = edges.target_id
;
CREATE VIEW degrees AS  -- how many neighbours each word has; an aloof word has none
SELECT word, length, (SELECT count(*) FROM edges WHERE source_id = words.id) AS degree
FROM words
;
CREATE VIEW theme_words AS  -- `themes`, as words
SELECT theme, word.word AS word, partner.word AS partner
FROM themes
JOIN words AS word ON word.id = word_id
LEFT JOIN words AS partner ON partner.id = partner_id
;
CREATE VIEW components AS  -- the sets of words that ladders connect
SELECT component, min(length) AS length, count(*) AS size, min(word) AS first_word
FROM words
GROUP BY component
;
CREATE UNIQUE INDEX words_by_word ON words (word);
COMMIT;
