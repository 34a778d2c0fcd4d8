# Model-written. A run is 列, a clue is 合計, and a set is 組み合わせ.
language:
  own-name: 日本語
  names: Japanese, Nihongo, jp
  comma: "と"
  or-comma: "か"
  and: "{first}と{last}"
  or: "{first}か{last}"
  or-eight: "{first}か{last}"

level:
  easy: 初級
  medium: 中級
  hard: 上級
  expert: 難問
  beyond: 超難問
