// The spine. It stays bare where the printer allows no words, or type of 7 pt has no room.

#import "parts.typ": *

#let spine-reach = cover.spine-reach * 1pt
// A fold may lie 1/16 inch to either side of its place, so every edge keeps this far from it.
#let clear = 5.25pt
#let from-to(left, right) = area(left, 0pt, right, sheet.height)

// A finished front must not be covered, so its own edge is mirrored past the fold instead.
#let mirrored-art(left) = {
  let (width, height) = front-sheet
  let picture = box(width: width, height: height, image("../cover-art", width: width, height: height, fit: "cover"))
  // It laps the front a little, so that no hairline shows between them.
  let strip = from-to(left, sheet.front.x + 1pt)
  within(strip, clip: true, at(strip.width, 0pt, scale(x: -100%, origin: top + start, picture)))
}

#let spine(ground: colours.background, ink: colours.text, chip: colours.accent, on-chip: colours.on-accent) = context {
  let (room, left) = (sheet.spine-words, sheet.spine.x - spine-reach)
  // Where words and the chip must end.
  let right = sheet.front.x - clear - if cover.art-has-title { 2pt } else { 0pt }
  if cover.art-has-title {
    if has-spine { within(from-to(left, sheet.front.x), fill: ground, none) }
    mirrored-art(if has-spine { sheet.front.x - clear } else { sheet.spine.x - clear })
    if room != none { room.width = calc.min(room.width, right - room.x) }
  } else {
    within(from-to(left, sheet.front.x + spine-reach), fill: ground, none)
  }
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
    // On a narrow spine there is no room for a chip between the folds.
    let plate = area(sheet.spine.x + clear, foot - 48pt, right, foot)
    let has-chip = plate.width >= 14pt
    let width = if has-chip { calc.min(room.width, plate.width - 4pt) } else { room.width }
    let number = text(fill: if has-chip { on-chip } else { ink }, weight: 700, number-type: "lining", words.volume)
    let upright = calc.min(26pt, width / measure(inked(100pt, number)).width * 99pt)
    let sideways = calc.min(size-for(number, 40pt, 26pt), width / measure(inked(100pt, number)).height * 99pt)
    if calc.max(upright, sideways) >= least-type {
      if has-chip { within(plate, fill: chip, none) }
      centred-on(if has-chip { plate.x + plate.width / 2 } else { middle }, foot - 24pt, if upright >= calc.min(9pt, sideways) { inked(upright, number) } else { turned(inked(sideways, number)) })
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
