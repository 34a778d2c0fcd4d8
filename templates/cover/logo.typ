// Logos on a cover. They stand on a white plate, so that they show on any colour.

#import "../logo.typ": logo, logo-size, whole
#let plate(padding, body) = box(fill: cmyk(0%, 0%, 0%, 0%), inset: padding, radius: padding / 2, body)

// The publisher's, within `width` and `height`.
#let logo-plate(width, height) = if logo-size != none {
  plate(6pt, logo(calc.max(12pt, calc.min(width - 12pt, 108pt)), calc.min(height - 12pt, 54pt)))
}

// One that was given as the art, whose largest sharp size is `sharp`.
#let art-plate(sharp, width, height) = {
  let padding = 0.05 * calc.min(width, height)
  plate(padding, whole("cover-art", sharp, width - 2 * padding, height - 2 * padding))
}
