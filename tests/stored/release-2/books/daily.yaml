# Two Calcudoku a day that harden from Monday to Saturday, and two larger ones on Sunday.
template: daily
title: Calcudoku
credit: Example Press
seed: the evening example
dates: 2027-01-04..2027-01-31
page:
  width: 29p7.5

sections:
  - title: Quick
    kind: calcudoku
    size: 4
    days: [mon, tue, wed, thu, fri, sat]
    difficulty: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard}
  - title: Classic
    kind: calcudoku
    size: 6
    days: [mon, tue, wed, thu, fri, sat]
    difficulty: {mon: easy, tue: medium, wed: medium, thu: hard, fri: hard, sat: expert}
  - title: Sunday Five
    kind: calcudoku
    size: 5
    days: [sun]
    difficulty: medium
  - title: Sunday Seven
    kind: calcudoku
    size: 7
    days: [sun]
    difficulty: hard
