# Build this with: bookgen FILE.yaml                  (the dates below)
#              or: bookgen FILE.yaml --date 2027-01-05
template: daily
title: Calcudoku
credit: Your Paper's puzzle desk
language: en                  # en, nl, de, es or fr
seed: your paper              # any text; another gives other puzzles on the days to come
dates: 2027-01-04..2027-01-10 # move these on each week; without dates, today's is built
skip_dates: []                # days without a paper, as in [2027-12-25]
formats: [pdf]                # any of pdf, eps, svg, png, html
page:
  width: 29p7.5               # picas, or 125mm, 4.9in; add height for a fixed depth

sections:                     # each is a series with its own previous solution
  - title: Quick
    kind: calcudoku
    size: 4
    difficulty: easy

  - title: Classic
    kind: calcudoku
    size: 6
    days: [mon, tue, wed, thu, fri, sat]
    difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert}
