title: The First Release
seed: first
sections:
  - { level: easy, size: 6x6, count: 4 }
  - { title: Tough ones, level: hard, size: 8x7, count: 2, max_run: 5, band: tough }
  - { title: Guests, from: gone.txt }
