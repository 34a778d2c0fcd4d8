// Columns of these widths. A grid would lay each out twice.
#let side-by-side(widths, gutter, ..bodies) = stack(dir: ltr, spacing: gutter, ..widths.zip(bodies.pos()).map(((width, it)) => block(width: width, it)))
