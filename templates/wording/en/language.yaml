language:
  own-name: English
  names: English
  and: "{first} and {last}"
  or: "{first} or {last}"
  or-eight: "{first} or {last}"

level:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  beyond: Extreme
