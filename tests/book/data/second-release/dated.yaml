title: Sums
seed: second
omit: front_matter
sections:
  - { level: easy, size: 6x6, start: 2028-01-01, count: 4 }
  - { level: easy, size: 6x6, start: 2028-02-01, count: 3 }
  - { level: easy, size: 6x6, start: 2028-03-01, count: 4 }
  - { level: easy, start: 2028-04-05, count: 9, cycle: [{ size: 5x6 }, { size: 6x5 }, { size: 6x6 }, { size: 6x6 }, { size: 6x7 }, { size: 7x6 }, { size: 7x7 }] }
  - { level: easy, size: 6x6, start: 2028-05-01, every: week, count: 3 }
