# A children's corner: a maze and a word search every day.
template: daily
title: Children's Corner
credit: Your Paper
theme: playful
seed: corner
dates: 2027-01-04..2027-01-10
page: {width: 180mm}

sections:
  - {id: a, title: Find the Way, kind: maze, difficulty: kids}
  - {id: b, title: Find the Words, kind: word_search, difficulty: kids}
