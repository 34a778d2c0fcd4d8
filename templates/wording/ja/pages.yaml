front:
  contents: "もくじ"
  volume: "第{number}巻"
  copyright: "© {author}　無断転載・複製を禁じます。"
  publisher: "発行　{publisher}"
  proved: "本書の問題は、どれも答えが1通りに決まります。"

sections:
  easy: "どの問題も、基本の手筋だけで解けます。組み合わせの少ない合計から手をつけ、決まった数字を手がかりに次へ進みましょう。"
  medium: "どの問題にも、基本の手筋だけでは進めない場面があります。そんなときは、列の組み合わせとメモした候補を見比べ、入る場所が1つしかない数字を探しましょう。"
  hard: "どの問題にも、列全体を見渡して考える場面があります。同じ候補を持つマス、合計の最小と最大、残り少ない埋め方に注目しましょう。"
  expert: "どの問題にも、1つの列を見るだけでは進めない場面があります。エリアの合計を比べたり、1つの候補を列から列へたどったりしましょう。勘に頼る必要はありません。"

opener:
  rating: "各問題の手ごたえを10段階で示しています。{meter}なら{rating}です。"
  size: "{size}などのサイズは、合計だけが並ぶ上端と左端も含めた数です。"
  codes: "行き詰まったら、問題のQRコードを読み取ってスマートフォンで続きを解けます。"
  sums-title: "覚えておきたい合計"
  sums: "順番を別にすれば、組み合わせが1通りの合計です。どれもこの先の問題に出てきます。"
  progress: "解けた問題に印をつけましょう"
  calendar: "解けた日に丸をつけましょう"

puzzles:
  number: "第{number}問"
  range: "第{first}問～第{last}問"
  time: "タイム"
  answer: "答えは{page}ページ"
  answers: "答えは{page}ページ"
  answers-spread: "答えは{page}ページ"
  answer-short: "答え p.{page}"
  hints: "ヒント1は{first}ページ、2は{second}ページ"
  hints-spread: "ヒント1は{first}ページ、2は{second}ページ"
  hints-short: "ヒント p.{first}、{second}"
  first-hint: "ヒント1"
  second-hint: "ヒント2"
  show-answer: "答え"
  notes: "メモ"
  name: "名前"

short-rules:
  digits: "すべての白マスに1から9の数字を1つずつ入れます。"
  sums: "白マスの列の合計を、その左や上にある数に合わせます。"
  repeats: "同じ数字は、1つの列に2回使えません。"

answers:
  title: "解答"
  key: "解答"
  intro: "それぞれの解答に、問題の番号とページを添えています。"
  advice-title: "答えが合わないときは"
  advice: "答えは1通りなので、どこかの列で合計が違うか、同じ数字が重なっています。最初に食い違うマスを見つけたら、そのタテとヨコの列を消して解き直しましょう。解答の見すぎにはご注意を。"
  page: "p.{page}"
  yesterday: "前日の答え"
  last-week: "先週の答え"

dates:
  day: "{month}{day}日（{weekday}）"
  month: "{year}年{month}"
  months-in-year: "{year}年{first}～{last}"
  months-across-years: "{first}～{last}"
  first-day: "1"
  months: "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月"
  weekdays: "月 火 水 木 金 土 日"
  initials: "月 火 水 木 金 土 日"
