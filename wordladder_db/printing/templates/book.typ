// The interior of a puzzle book. To change it, save a copy with `wl book --print-template`, and
// give that copy to `wl book --template`.
//
// All that the book says arrives in `book`, as data. Its lengths are in millimetres.
// Printers want half an inch clear on every side, no line under 0.75 pt, and no links or bookmarks.
#let book = json(bytes(sys.inputs.book))
#let say = book.say
#let is-large = book.large_print
#let is-big = book.width > 200

#let size = if is-large { 16pt } else if is-big { 13pt } else { 10.5pt }
#let small = if is-large { size } else { size * 0.82 }
#let (thin, thick) = (0.8pt, 1.4pt)
#let grey = luma(225)
// A box that is comfortable to write in, the largest that looks well, and the least that will do.
#let (good-box, most-box) = if is-large and is-big { (13mm, 18mm) } else if is-large { (10.5mm, 15mm) } else if is-big { (10mm, 16mm) } else { (7.5mm, 12mm) }
#let least-box = if is-large { 7.5mm } else { 5.5mm }
// The inside margin is that of the thickest book, 0.875 in, so it suits any number of pages.
#let margin = (inside: 22.3mm, outside: 14mm, top: 15mm, bottom: 19.5mm + 1.5 * small)
#let across = book.width * 1mm - margin.inside - margin.outside
#let down = book.height * 1mm - margin.top - margin.bottom
#let gutter = 6mm
#let heading-height = size * 3.9

// Large print has no italics and no small capitals, which are hard on poor sight.
#let slanted = if is-large { body => body } else { emph }
#let label-of(body) = text(size: small, if is-large { body } else { smallcaps(text(tracking: 0.05em, body)) })

#set document(title: book.title, author: book.author, date: none)
#set text(font: "Libertinus Serif", size: size, lang: book.language, hyphenate: false, overhang: false, number-type: "lining")
#set par(leading: 0.6em, spacing: 1.1em)
#set line(stroke: thin)
#set heading(bookmarked: false)

// The foot of a page names the book on the left, and the section on the right.
#let foot = context {
  let number = text(size: small, weight: "bold", str(here().page()))
  let sections = query(heading).filter(one => one.location().page() <= here().page())
  if calc.even(here().page()) { number + h(1em) + label-of(book.short_title) } else {
    align(right, if sections != () { label-of(sections.last().body) + h(1em) } + number)
  }
}
#set page(width: book.width * 1mm, height: book.height * 1mm, margin: margin, binding: left, footer: align(bottom, pad(bottom: 15mm, foot)), footer-descent: 0pt)

#let title-of(body) = block(width: 100%, height: heading-height, spacing: 0pt, sticky: true, align(center, stack(
  spacing: size * 0.9, text(size: size * 2, weight: "regular", body), line(length: 22%),
)))
#show heading: it => pagebreak(weak: true) + title-of(it.body)
#let page-of(name) = context query(label(name)).map(one => str(one.location().page())).join()

// Lines to work on, in whatever is left of the page.
#let notes-lines = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let pitch = if is-large { 12mm } else { 9mm }
  let lines = int((room.height - 12mm - small) / pitch)
  if lines >= 3 { pad(top: room.height - lines * pitch - small, stack(spacing: pitch, strong(label-of(say.notes)), ..(line(length: 100%),) * lines)) }
}))

// ---------- A puzzle

// One rung: a box for each pair of a letter and whether it is shaded.
#let rung(tiles, side, is-given: false) = grid(
  columns: (side,) * tiles.len(),
  rows: side,
  align: center + horizon,
  stroke: if is-given { thick } else { thin },
  fill: (at, _) => if tiles.at(at).at(1) { grey },
  ..tiles.map(((letter, _)) => if letter != "" { text(size: calc.max(small, side * 0.62), weight: "bold", letter) }),
)

#let note-of(words) = pad(y: size * 0.35, align(start, par(leading: 0.4em, words)))

// Rungs one above another, each with any note beside it.
#let ladder(rungs, notes: none, note-width: auto) = if notes == none { align(center, stack(..rungs)) } else {
  grid(columns: (auto, note-width), column-gutter: 4mm, align: center + horizon, ..rungs.zip(notes.map(one => align(start, note-of(one)))).flatten())
}

#let puzzle-ladder(one, side, note-width) = {
  let given(word) = rung(word.map(letter => (letter, true)), side, is-given: true)
  let blanks = one.blanks.map(blank => rung(blank.shaded.map(is-shaded => ("", is-shaded)), side))
  let notes = if book.has_notes { ("", ..one.blanks.map(blank => blank.clue), "") }
  ladder((given(one.start), ..blanks, given(one.end)), notes: notes, note-width: note-width)
}

#let head-of(one) = stack(
  spacing: size * 0.75,
  text(size: size * 1.35, weight: "bold", str(one.number)) + h(0.6em) + label-of[#say.par #one.par],
  ..if one.caption != "" { (par(leading: 0.5em, slanted(one.caption)),) },
)
#let tail-of(page) = text(size: small)[#say.solution_on #page]

// A plan says how many puzzles stand in a row, and whether their words are beside them or above.
#let row-of(row, plan) = {
  let heads = row.map(one => [#metadata(none)#label("puzzle-" + str(one.number))#head-of(one)])
  let ladders = row.map(one => puzzle-ladder(one, plan.side, plan.note-width))
  let tails = row.map(one => tail-of(page-of("solution-" + str(one.number))))
  block(breakable: false, width: 100%, spacing: 0pt, align(center, if plan.is-beside {
    grid(
      columns: (plan.text-width, 1fr), column-gutter: gutter, align: (start + top, center + top),
      stack(spacing: size * 1.1, line(length: 100%), ..heads, ..tails), ..ladders,
    )
  } else {
    grid(
      columns: (plan.text-width,) * row.len(), column-gutter: gutter, row-gutter: size * 0.8, align: center + top,
      ..heads, ..ladders.zip(tails).map(pair => stack(spacing: size * 0.7, ..pair)),
    )
  }))
}

// ---------- Filling the pages

#let row-gap = size * 1.6
#let most-spare = 0.36 // of a page, beyond which it looks empty

// Cuts rows of these heights into pages that are as full, and as evenly full, as they can be.
// Gives how many rows each page has, the share of it that is left, and the sum of those squared.
#let paginate(heights, lead: heading-height) = {
  let best = ((waste: 0),) // for the first 0, 1, 2, ... rows
  for end in range(1, heights.len() + 1) {
    let (used, ways) = (-row-gap, ())
    for first in range(end - 1, -1, step: -1) {
      used += heights.at(first) + row-gap
      if used > down { break }
      let spare = 1 - (used + if first == 0 { lead } else { 0pt }) / down
      let weight = if first == 0 { 4 } else { 1 } // the page that opens a section matters most
      let if-empty = if spare <= most-spare { 0 } else if end < heights.len() { 1 } else { 0.5 } // less bad on a last page
      if spare > 0.003 { ways.push((waste: best.at(first).waste + weight * spare * spare + if-empty, rows: end - first, spare: spare)) }
    }
    if ways == () { return none }
    best.push(ways.sorted(key: way => way.waste).first())
  }
  let (pages, end) = ((), heights.len())
  while end > 0 { pages.push(best.at(end)); end -= best.at(end).rows }
  (pages: pages.rev(), waste: best.last().waste)
}

// A plan for each size of box at which these puzzles fit their pages.
#let plans(puzzles, columns, is-beside) = {
  let width = (across - gutter * (columns - 1)) / columns
  let letters = calc.max(..puzzles.map(one => one.letters))
  let kept-free = if book.has_notes { calc.min(size * 15, across * 0.52) } else if is-beside { size * 9 + gutter } else { 4mm }
  let widest = calc.min(most-box, (width - kept-free - 1mm) / letters)
  if widest < least-box { return () }
  let note-width = width - letters * widest - 4mm
  let text-width = if is-beside { width - letters * widest - gutter - 1mm } else { width }
  let height-of(body, width) = measure(body, width: width).height
  let tail = height-of(tail-of(888), text-width)
  let rows = puzzles.chunks(columns).map(row => (
    head: calc.max(..row.map(one => height-of(head-of(one), text-width))),
    notes: row.map(one => one.blanks.map(blank => if book.has_notes { height-of(note-of(blank.clue), note-width) } else { 0pt })),
  ))
  for step in range(int((widest - least-box) / 0.25mm) + 1) {
    let side = widest - step * 0.25mm
    let paged = paginate(rows.map(row => {
      let tallest = calc.max(..row.notes.map(notes => notes.map(note => calc.max(note, side)).sum(default: 0pt))) + 2 * side
      if is-beside { calc.max(tallest, row.head + size * 2.2 + tail) } else { row.head + tallest + tail + size * 1.5 }
    }))
    if paged != none {
      // Empty paper is bad, and a box too small to write in is worse.
      let cost = paged.waste / paged.pages.len() + 0.004 * (most-box - side) / 1mm + 0.03 * calc.pow(calc.max(0, (good-box - side) / 1mm), 2)
      ((cost: cost, pages: paged.pages, columns: columns, is-beside: is-beside, side: side, text-width: text-width, note-width: note-width),)
    }
  }
  ()
}

// Rows share out what is left of their page, unless it is enough to work in.
#let set-pages(rows, pages, has-notes: true) = {
  let at = 0
  for page in pages {
    let shown = rows.slice(at, count: page.rows)
    if at > 0 { pagebreak() }
    if page.spare > most-spare and (has-notes or at + page.rows == rows.len()) { shown.join(v(row-gap * 1.5)) + notes-lines } else { v(1fr) + shown.join(v(row-gap) + v(2fr)) + v(1fr) }
    at += page.rows
  }
}

// A section has one plan, and so one size of box. It takes the first arrangement that suits it.
#let section-of(puzzles) = context {
  let is-narrow = is-large and not is-big and not book.has_notes
  let arrangements = (if is-narrow { (1, true) } else { (2, false) }, (1, false))
  let choices = arrangements.map(one => plans(puzzles, ..one)).filter(all => all != ())
  if choices == () {
    let unfit = puzzles.find(one => plans((one,), 1, false) == ())
    return [#metadata(if unfit == none { puzzles.first() } else { unfit }.number) <too-big>]
  }
  let roomy = choices.filter(all => all.first().side >= good-box)
  let plan = roomy.at(0, default: choices.last()).sorted(key: plan => plan.cost).first()
  set-pages(puzzles.chunks(plan.columns).map(row => row-of(row, plan)), plan.pages)
}

// ---------- The book

#let title-size = calc.min(size * 3.2, 42pt, 200pt / calc.sqrt(book.title.clusters().len() + 1))

// The title page, and the credits on its back.
#page(footer: none, align(center, {
  v(1fr)
  par(leading: 0.4em, text(size: calc.max(size, title-size), book.title))
  par(text(size: size * 1.3, book.subtitle))
  if is-large { par(strong(say.large_print)) }
  v(1fr)
  block(breakable: false, ladder(book.example.rungs.map(one => rung(one.tiles, calc.min(good-box * 1.3, across / one.tiles.len(), 70mm / book.example.rungs.len())))))
  v(1fr)
  text(size: size * 1.5, book.author)
  v(1fr)
}))
#page(footer: none, align(bottom, pad(y: 1mm, text(size: small, {
  par(strong(book.title))
  par(book.author)
  par(book.notice)
  for credit in book.credits { par(credit) }
}))))

#title-of(say.contents)
#pad(x: 8%, top: size, context for one in query(heading) {
  block(spacing: 1.5em, text(size: size * 1.15)[#one.body #box(width: 1fr, repeat(gap: 0.4em)[.]) #one.location().page()])
})

#heading(say.how_to_play) <rules>
#for rule in book.rules { par(justify: not is-large, rule) }
#v(0.6em)
#block(breakable: false, width: 100%, align(center, {
  let rungs = book.example.rungs
  let side = calc.min(if is-large { good-box * 0.95 } else { most-box }, across / 2 / rungs.first().tiles.len(), down / 2 / rungs.len())
  par(slanted(book.example.heading))
  ladder(rungs.map(one => rung(one.tiles, side)), notes: rungs.map(one => one.note))
}))
#context if here().page() > locate(<rules>).page() { notes-lines }

#for section in book.sections { heading(section.name) + section-of(section.puzzles) }

// Each solution reads downwards, as its puzzle does.
#heading(say.solutions)
#context {
  let note = block(width: 100%, spacing: 0pt, inset: (bottom: row-gap), align(center, text(size: small, slanted(say.key_note))))
  let puzzles = book.sections.map(section => section.puzzles).flatten()
  let word-of(word) = text(size: calc.max(small, size * 0.92), tracking: 0.05em, word)
  let longest = puzzles.map(one => one.solution.sorted(key: word => word.clusters().len()).last())
  let widest = calc.max(16mm, ..longest.map(word => measure(word-of(word)).width))
  let columns = calc.max(1, int(across / (widest + 5mm)))
  let entry(one, page) = stack(
    spacing: size * 0.45,
    strong(str(one.number)),
    text(size: small, slanted[#say.on_page #page]),
    line(length: 70%),
    ..one.solution.map(word-of),
    ..if one.others > 0 { (text(size: small)[(+#one.others)],) },
  )
  let row-with(cells) = block(breakable: false, spacing: 0pt, grid(columns: (1fr,) * columns, align: center + top, ..cells))
  let rows = puzzles.chunks(columns)
  let heights = rows.map(row => measure(row-with(row.map(one => entry(one, 888))), width: across).height)
  let marked(one) = [#metadata(none)#label("solution-" + str(one.number))#entry(one, page-of("puzzle-" + str(one.number)))]
  let paged = paginate(heights, lead: heading-height + measure(note, width: across).height)
  note
  if paged != none { set-pages(rows.map(row => row-with(row.map(marked))), paged.pages, has-notes: false) } else {
    [#metadata(puzzles.sorted(key: one => one.par).last().number) <too-big>]
  }
}

// Printers want an even number of pages. `wl book` reads the number from <pages>.
#metadata(none) <last>
#context {
  let last = locate(<last>).page()
  [#metadata(last + calc.rem(last, 2)) <pages>]
  if calc.odd(last) { page(footer: none)[] }
}
