// A back with the author's picture. The words stand on a card at its foot, to hide little of it.

#import "parts.typ": *
#import "back.typ": blocks, imprint
#import "logo.typ": logo-plate

#let back-on-art() = context {
  let whole = area(0pt, 0pt, sheet.spine.x, sheet.height)
  let picture = image("../cover-back-art", width: whole.width, height: whole.height, fit: "cover")
  within(whole, [#box(width: whole.width, height: whole.height, clip: true, picture)<cover:back-art>])
  let (padding, room) = (calc.max(10pt, 16 * unit), back-room(margin(34), below: 0))
  let card(width: auto, body) = block(width: width, fill: colours.background, inset: padding, radius: theme.radius, body)
  let set-at(size, parts) = card(width: room.width, stack(spacing: 1.5 * size, ..blocks(inset(room, padding), size, parts, false)))
  let fits(size, parts, share) = measure(set-at(size, parts)).height <= share * room.height

  // Our own words give way to the picture, and the author's blurb never does.
  let least = calc.max(cover.least-type * 1pt, 9.5pt)
  let parts = (if cover.blurb.len() > 0 { "blurb" }, if words.features.len() > 0 { "features" }).filter(it => it != none)
  while parts.len() > int(cover.has-own-blurb) and not fits(least, parts, 0.4) { let _ = parts.pop() }
  if parts.len() > 0 {
    let size = if fits(least, parts, 1) { largest(sized(12), least, size => fits(size, parts, 0.4)) } else { 8pt }
    if fits(size, parts, 1) { within(room, align(bottom, set-at(size, parts))) } else { overflow("cover.blurb") }
  }

  let foot = (..sheet.barcode, x: room.x, width: if cover.barcode-space { sheet.barcode.x - 12pt } else { right-of(room) } - room.x)
  let name = if words.publisher != none and foot.width > 90pt + 2 * padding { card(imprint(foot.width - 2 * padding, foot.height - 2 * padding, colours.text)) }
  let plate = logo-plate(foot.width, foot.height)
  within(foot, align(horizon, if plate != none { plate } else { name }))
}
