title: Sums
seed: second
omit: front_matter
sections:
  - { level: easy, size: 6x6, count: 3 }
  - { level: easy, size: 6x6, count: 3 }
  - { title: Gone, level: easy, size: 6x6, count: 2 }
  - { title: Monday, level: easy, size: 6x6, count: 4 }
  - { from: guests.txt }
  - { level: medium, size: 7x7, count: 2 }
