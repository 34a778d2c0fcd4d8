//! The pass over a written PDF that adds what Typst cannot: page boxes, plain colour, PDF/X-1a.

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary, text_string};
use typst_pdf::PdfStandard;

use super::document::Document;
use crate::colour::pixels::separate_pixels;
use crate::printer::Rules;
use crate::{Error, Result};

/// PDF/X needs dates, and the same book must be the same bytes on any day.
const DATE: &str = "D:20000101000000Z";

/// The file for a printer. Each page is trimmed `bleed` points inside its edges.
pub fn for_printer(document: Document, rules: &Rules, title: &str, bleed: f64) -> Result<Vec<u8>> {
    rewrite(&document.pdf(PdfStandard::V_1_4)?, |pdf| {
        for page in pdf.page_iter().collect::<Vec<_>>() {
            add_boxes(pdf.get_dictionary_mut(page)?, bleed)?;
        }
        let pictures = pdf.objects.iter().filter(|(_, object)| is_picture(object));
        for picture in pictures.map(|(&id, _)| id).collect::<Vec<_>>() {
            use_device_colour(pdf, picture, rules.pdf_x)?;
        }
        use_device_gray(pdf);
        for key in ["Outlines", "Metadata", "Names", "PageMode", "Lang"] {
            pdf.catalog_mut()?.remove(key.as_bytes());
        }
        if rules.pdf_x {
            declare_pdf_x(pdf, title)?;
        }
        Ok(())
    })
}

type Failure = Box<dyn std::error::Error>;

/// A PDF after a change to its objects, without those that are no longer used.
pub fn rewrite(
    plain: &[u8],
    change: impl FnOnce(&mut lopdf::Document) -> std::result::Result<(), Failure>,
) -> Result<Vec<u8>> {
    let rewritten = || {
        let mut pdf = lopdf::Document::load_mem(plain)?;
        change(&mut pdf)?;
        pdf.prune_objects();
        // A gap in the numbers would leave a cross-reference table that readers call damaged.
        pdf.renumber_objects();
        let mut bytes = Vec::with_capacity(plain.len());
        pdf.save_to(&mut bytes)?;
        Ok(bytes)
    };
    rewritten().map_err(|error: Failure| {
        Error::unmet(format!("cannot finish the PDF: {error}"))
            .help("check the book's own pictures and templates")
    })
}

fn add_boxes(page: &mut Dictionary, bleed: f64) -> lopdf::Result<()> {
    let sheet = page.get(b"MediaBox")?.as_array()?.clone();
    let edges = sheet.iter().zip([bleed, bleed, -bleed, -bleed]);
    let trim = edges.map(|(edge, inset)| Ok(Object::Real(f64::from(edge.as_float()?) + inset)));
    page.set("TrimBox", trim.collect::<lopdf::Result<Vec<_>>>()?);
    page.set("BleedBox", sheet);
    Ok(())
}

/// Typst gives gray an ICC profile, which printers refuse. Pages refer to that colour space as an
/// object, so replacing the object changes them all.
fn use_device_gray(pdf: &mut lopdf::Document) {
    let is_gray = |object: &Object| -> Option<bool> {
        let [kind, profile] = object.as_array().ok()?.as_slice() else { return None };
        let channels = pdf.dereference(profile).ok()?.1.as_stream().ok()?.dict.get(b"N").ok()?;
        Some(kind.as_name().ok()? == b"ICCBased" && channels.as_i64().ok()? == 1)
    };
    let spaces = pdf.objects.iter().filter(|(_, object)| is_gray(object) == Some(true));
    for id in spaces.map(|(&id, _)| id).collect::<Vec<_>>() {
        pdf.objects.insert(id, "DeviceGray".into());
    }
}

fn is_picture(object: &Object) -> bool {
    let subtype = object.as_stream().and_then(|stream| stream.dict.get(b"Subtype")?.as_name());
    subtype.is_ok_and(|name| name == b"Image")
}

/// Takes the ICC profile off a picture, and separates its RGB into inks if `needs_inks`.
fn use_device_colour(
    pdf: &mut lopdf::Document,
    picture: ObjectId,
    needs_inks: bool,
) -> std::result::Result<(), Failure> {
    let space = pdf.get_object(picture)?.as_stream()?.dict.get_deref(b"ColorSpace", pdf)?;
    let channels = match space.as_array().map(Vec::as_slice) {
        Ok([_, profile]) => pdf.dereference(profile)?.1.as_stream()?.dict.get(b"N")?.as_i64()?,
        _ if space.as_name()? == b"DeviceRGB" => 3,
        _ => return Ok(()),
    };
    let stream = pdf.get_object_mut(picture)?.as_stream_mut()?;
    let name = match channels {
        1 => "DeviceGray",
        3 if !needs_inks => "DeviceRGB",
        3 => {
            stream.set_plain_content(separate_pixels(&pixels(stream)?));
            stream.compress()?;
            "DeviceCMYK"
        }
        _ => "DeviceCMYK",
    };
    stream.dict.set("ColorSpace", name);
    Ok(())
}

fn pixels(picture: &Stream) -> std::result::Result<Vec<u8>, Failure> {
    if picture.filters()?.contains(&b"DCTDecode".as_slice()) {
        return Ok(image::load_from_memory(&picture.content)?.into_rgb8().into_raw());
    }
    Ok(picture.decompressed_content()?)
}

fn declare_pdf_x(pdf: &mut lopdf::Document, title: &str) -> lopdf::Result<()> {
    // The 2001 standard rests on PDF 1.3. Of what 1.4 added, we write only transparency, and the
    // preflight refuses that.
    pdf.version = "1.3".into();
    let info = pdf.get_dictionary_mut(pdf.trailer.get(b"Info")?.as_reference()?)?;
    info.set("Title", text_string(title));
    info.set("GTS_PDFXVersion", text_string("PDF/X-1:2001"));
    info.set("GTS_PDFXConformance", text_string("PDF/X-1a:2001"));
    info.set("CreationDate", text_string(DATE));
    info.set("ModDate", text_string(DATE));
    info.set("Trapped", "False");
    // A registered printing condition needs no embedded profile.
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => text_string("CGATS TR 001"),
        "OutputCondition" => text_string("SWOP"),
        "RegistryName" => text_string("http://www.color.org"),
    };
    pdf.catalog_mut()?.set("OutputIntents", vec![intent.into()]);
    Ok(())
}
