# A word search: your own words, hidden differently for each pupil.
template: worksheet
title: Our Words This Week
theme: playful
seed: word sheet
duplex: false
pupils: 6

sections:
  - id: a
    kind: word_search
    difficulty: easy
    words: autumn, branch, acorn, squirrel, harvest, puddle, pumpkin, breeze, golden, mushroom
