template: worksheet
seed: class
archive: shelf
pupils: ["Khan, Aaliyah", Ben, Chloe]
groups: [{name: Support, pupils: [Ben], starter_digits: 2}]
sections: [{kind: calcudoku, size: 4, count: 2}]
