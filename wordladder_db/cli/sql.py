"""`wl sql`."""

import click

from ..graph import WordGraph
from ..render.tables import csv_lines, json_lines, table_lines
from . import parsing
from .output import print_lines


@click.command()
@click.argument("query")
@parsing.json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@parsing.db_option
def sql(query: str, as_json: bool, as_csv: bool, db: str | None) -> None:
    """Run one read-only SQL statement.

    \b
    Tables and views:
      words       id, word, length, component, zipf, is_name, is_offensive, is_ordinary
      links       word, neighbor
      degrees     word, length, degree
      components  component, length, size, first_word
      index_map   word, word_id
      edges, add_drop_edges, anagram_edges: source_id, target_id
      clues       word_id, clue
      ages        word_id, age, is_grown_up
      theme_words theme, word, partner
      meta        key, value

    \b
    Example:
      wl sql "SELECT neighbor FROM links WHERE word = 'beer'"
    """
    parsing.refuse_together(json=as_json, csv=as_csv)
    with WordGraph(db) as graph, graph.sql(query) as (header, rows):
        if as_json or as_csv:
            print_lines(json_lines(header, rows) if as_json else csv_lines(header, rows))
        else:
            print_lines(table_lines(header, rows))
