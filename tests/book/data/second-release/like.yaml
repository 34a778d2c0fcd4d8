title: Sums
seed: second
omit: front_matter
sections:
  - { title: Monday, level: easy, size: 6x6, count: 3 }
  - { level: easy, size: 6x6, count: 3 }
  - { level: easy, size: 6x6, count: 3 }
  - { from: guests.txt }
