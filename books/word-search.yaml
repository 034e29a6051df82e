# A hundred themes from the built-in lists, none of them twice. Nothing in it is under 16 pt.
title: Large Print Word Search
subtitle: A hundred themes for quiet afternoons
author: Example Press
seed: quiet afternoons
large_print: true
printer: kdp
page:
  size: 8.5x11in
running_heads: false
captions: [number, difficulty, answer_page]
imprint:
  year: 2027
cover:
  colour: cmyk(90, 45, 10, 20)
  back_text: |
    Gardens, baking, railways, the seaside: every page has a theme of its own, and letters that you can read at arm's length.

    The answers are in large print too.

sections:
  - {title: Gentle Start, kind: word_search, difficulty: easy, count: 30}
  - {title: In Full Swing, kind: word_search, difficulty: medium, count: 40}
  - {title: Every Which Way, kind: word_search, difficulty: hard, count: 30}
