//! Sums in decimal.

/// Reads a sum, or any of the ways in which files say that there is none.
pub(super) fn parse(text: &str) -> Option<Option<u8>> {
    match text.trim() {
        "-" | "-1" => Some(None),
        text if text.bytes().all(|byte| byte == b'_') => Some(None),
        text => text.parse().ok().map(|sum| Some(sum).filter(|&sum| sum > 0)),
    }
}

/// Writes a sum, or `absent`. Going through `fmt` would cost more than the rest of a writer.
pub(super) fn write(sum: Option<u8>, absent: &str, out: &mut String) {
    let Some(sum) = sum else { return out.push_str(absent) };
    if sum >= 10 {
        out.push(char::from(b'0' + sum / 10));
    }
    out.push(char::from(b'0' + sum % 10));
}
