//! The rules on what a PDF may contain, checked on the very bytes that are saved.

use lopdf::{Dictionary, Document, Object};

use crate::printer::Rules;
use crate::{Error, Result};

/// What a finished file must be.
pub struct Expected {
    /// A page's width and height before trimming, in points.
    pub sheet: (f64, f64),
    /// Whether it is the cover: one page, in colour.
    pub is_cover: bool,
    /// Whether it is all the pages of a book, and so whole leaves.
    pub is_whole_book: bool,
}

/// Refuses a file that the printer would.
pub fn check(bytes: &[u8], expected: &Expected, rules: &Rules) -> Result<()> {
    let fault = match Document::load_mem(bytes) {
        Ok(pdf) => page_fault(&pdf, expected)
            .or_else(|| pdf.objects.values().find_map(|o| fault_in(o, expected, rules)))
            .or_else(|| (rules.pdf_x && !is_pdf_x(&pdf)).then_some("no valid PDF/X-1a entries")),
        Err(_) => Some("a structure that cannot be read"),
    };
    fault.map_or(Ok(()), |fault| {
        Err(Error::unmet(format!("it would have {fault}, which {} refuses", rules.printer))
            .help("remove that from your own templates, pages or fonts"))
    })
}

fn page_fault(pdf: &Document, expected: &Expected) -> Option<&'static str> {
    let has_size = |page: &Dictionary| {
        let sheet = page.get(b"MediaBox").and_then(Object::as_array).map_or(&[][..], Vec::as_slice);
        let edges = sheet.iter().filter_map(|edge| edge.as_float().ok());
        let wanted = [0.0, 0.0, expected.sheet.0, expected.sheet.1];
        edges.zip(wanted).filter(|&(edge, wanted)| (f64::from(edge) - wanted).abs() < 0.01).count()
            == 4
    };
    let pages: Vec<_> = pdf.page_iter().filter_map(|page| pdf.get_dictionary(page).ok()).collect();
    let faults = [
        (expected.is_cover && pages.len() != 1, "more than one page"),
        (expected.is_whole_book && pages.len() % 2 == 1, "an odd number of pages"),
        (!pages.iter().all(|page| has_size(page)), "a page of the wrong size"),
        (!pages.iter().all(|page| page.has(b"TrimBox")), "a page without a trim box"),
    ];
    first(faults)
}

/// The first fault in an object, or in those written inside it.
fn fault_in(object: &Object, expected: &Expected, rules: &Rules) -> Option<&'static str> {
    let inner = |object| fault_in(object, expected, rules);
    let entries = match object {
        Object::Array(items) => return items.iter().find_map(inner),
        Object::Name(name) => {
            return match &name[..] {
                b"ICCBased" | b"CalRGB" | b"CalGray" | b"Lab" => Some("colour with an ICC profile"),
                b"DeviceRGB" if rules.pdf_x || !expected.is_cover => Some("RGB colour"),
                b"Separation" | b"DeviceN" => Some("a spot colour"),
                b"Transparency" => Some("transparency"),
                _ => None,
            };
        }
        Object::Dictionary(entries) => entries,
        Object::Stream(stream) => &stream.dict,
        _ => return None,
    };
    let has_any = |keys: &[&str]| keys.iter().any(|key| entries.has(key.as_bytes()));
    let is_faint = |key: &[u8]| entries.get(key).and_then(Object::as_float).is_ok_and(|a| a < 1.0);
    let is_embedded = has_any(&["FontFile", "FontFile2", "FontFile3"]);
    let faults = [
        (has_any(&["Annots", "Outlines"]), "links or bookmarks"),
        (has_any(&["AA", "OpenAction", "AcroForm", "EF"]), "actions, forms or attachments"),
        (has_any(&["SMask", "BM"]) || is_faint(b"ca") || is_faint(b"CA"), "transparency"),
        (has_any(&["ShadingType"]) && !expected.is_cover, "a gradient"),
        (has_any(&["TR", "TR2", "OPI"]), "transfer curves or linked pictures"),
        (has_any(&["CharProcs"]), "a colour or bitmap font"),
        (entries.has_type(b"FontDescriptor") && !is_embedded, "a font that is not embedded"),
    ];
    first(faults).or_else(|| entries.iter().find_map(|(_, value)| inner(value)))
}

fn is_pdf_x(pdf: &Document) -> bool {
    const INFO: [&str; 6] =
        ["GTS_PDFXVersion", "GTS_PDFXConformance", "Title", "CreationDate", "ModDate", "Trapped"];
    let info = pdf.trailer.get_deref(b"Info", pdf).and_then(Object::as_dict);
    info.is_ok_and(|info| INFO.iter().all(|key| info.has(key.as_bytes())))
        && pdf.catalog().is_ok_and(|catalog| catalog.has(b"OutputIntents"))
        && (pdf.version == "1.3" && pdf.trailer.has(b"ID") && !pdf.is_encrypted())
}

fn first<const N: usize>(faults: [(bool, &'static str); N]) -> Option<&'static str> {
    faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault))
}
