// Template format 2.
// The spine. It stays bare where the printer allows no words, or type of 7 pt has no room.

#import "parts.typ": *

#let spine(ground: colours.background, ink: colours.text, chip: colours.accent, on-chip: colours.on-accent) = context {
  let room = sheet.spine-words
  if has-spine { within(between(sheet.spine, 0pt, sheet.height), fill: ground, none) }
  if room == none or room.width < 0.7 * least-type or not has-spine { return }
  let (top, foot) = (sheet.spine.y + margin(34), foot-of(sheet.spine) - margin(34))
  let middle = room.x + room.width / 2
  let turned = rotate.with(if words.spine-reads == "up" { -90deg } else { 90deg }, reflow: true)
  let inked(size, body) = text(size, top-edge: "bounds", bottom-edge: "bounds", body)
  // The size at which a line is as large as fits, which may be under the least.
  let size-for(body, length, most) = {
    let (width, height) = measure(inked(100pt, body))
    calc.min(most, length / width * 99pt, room.width / (height + 8pt) * 99pt)
  }

  // At one height on every volume, so that the numbers line up on a shelf.
  if words.volume != none {
    let number = text(fill: on-chip, weight: 700, number-type: "lining", words.volume)
    let upright = calc.min(26pt, room.width / measure(inked(100pt, number)).width * 99pt)
    let sideways = size-for(number, 40pt, 26pt)
    if calc.max(upright, sideways) >= least-type {
      within(between(sheet.spine, foot - 48pt, foot), fill: chip, none)
      centred-on(middle, foot - 24pt, if upright >= calc.min(9pt, sideways) { inked(upright, number) } else { turned(inked(sideways, number)) })
      foot -= 66pt
    }
  }
  let spaced(string) = string.split().join(" ")
  let name = display(ink, stroke: none)(spaced(words.title))
  let author = if words.author != none { name + h(2.2em) + text(0.78em, ink, as-typed(spaced(words.author))) }
  let choices = ((author, least-type / 0.78), (name, least-type)).filter(((line, _)) => line != none)
  for (line, least) in choices {
    let size = size-for(line, foot - top, 26pt)
    if size >= least {
      at(middle - 200pt, top, block(width: 400pt, height: foot - top, place(center + horizon, turned(box(width: foot - top, align(center, inked(size, line)))))))
      break
    }
  }
}
