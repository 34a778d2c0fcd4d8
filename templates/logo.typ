// The publisher's logo.

// The largest size at which the logo is sharp, in points, or `none` if the book has no logo.
#let logo-size = json("logo.json")

// A picture as large as fits in `width` and `height`, but no larger than its `sharp` size.
#let whole(name, sharp, width, height) = {
  let scale = calc.min(1pt, width / sharp.width, height / sharp.height)
  box(image(name, width: sharp.width * scale, height: sharp.height * scale))
}

#let logo(width, height) = if logo-size != none [#whole("logo", logo-size, width, height)<logo>]
