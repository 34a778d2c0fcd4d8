//! The zip of XML parts that PowerPoint opens (Office Open XML, ECMA-376).

use std::io::{Cursor, Write};

use rayon::prelude::*;
use typst_layout::Page;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::emu;
use super::slide::{Slide, shape_tree};
use crate::printer::Trim;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const OFFICE: &str = "application/vnd.openxmlformats-officedocument";
const MASTER: &str = "/ppt/slideMasters/slideMaster1.xml";
const LAYOUT: &str = "/ppt/slideLayouts/slideLayout1.xml";
const THEME: &str = "/ppt/theme/theme1.xml";
const PRESENTATION: &str = "/ppt/presentation.xml";
/// The format starts the ids of slides and of masters at these.
const FIRST_SLIDE_ID: usize = 256;
const MASTER_ID: u32 = 1 << 31;
const COLOUR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;

struct Package(ZipWriter<Cursor<Vec<u8>>>);

/// A part that another refers to: its kind and its name. The first has the id `rId1`.
type Link = (&'static str, String);

pub fn write(pages: &[Page], trim: Trim) -> ZipResult<Vec<u8>> {
    let mut package = Package::new();
    let slides = Vec::from_iter((1..=pages.len()).map(slide_name));
    package.add("/[Content_Types].xml", content_types(&slides).as_bytes())?;
    package.add_links("/", &[("officeDocument", PRESENTATION.into())])?;

    let master = ("slideMaster", MASTER.to_owned());
    let (layout, theme) = (("slideLayout", LAYOUT.to_owned()), ("theme", THEME.to_owned()));
    let links = [master.clone(), theme.clone()].into_iter();
    let links = Vec::from_iter(links.chain(slides.into_iter().map(|name| ("slide", name))));
    package.add_xml(PRESENTATION, "p:presentation", &presentation(pages.len(), trim), &links)?;
    let (empty, layout_id) = (shape_tree(None, ""), MASTER_ID + 1);
    let layouts = format!(
        r#"<p:sldLayoutIdLst><p:sldLayoutId id="{layout_id}" r:id="rId1"/></p:sldLayoutIdLst>"#
    );
    let body = format!("{empty}{COLOUR_MAP}{layouts}");
    package.add_xml(MASTER, "p:sldMaster", &body, &[layout, theme])?;
    package.add_xml(LAYOUT, "p:sldLayout", &empty, &[master])?;
    package.add_xml(THEME, "a:theme", include_str!("theme.xml"), &[])?;

    // Each slide is packed on its own, so that all cores work and only packed slides are kept.
    let packed = pages.par_iter().enumerate().map(|(index, page)| pack_slide(page, index + 1));
    for slide in packed.collect::<ZipResult<Vec<_>>>()? {
        package.0.merge_archive(slide)?;
    }
    Ok(package.0.finish()?.into_inner())
}

fn slide_name(number: usize) -> String {
    format!("/ppt/slides/slide{number}.xml")
}

fn pack_slide(page: &Page, number: usize) -> ZipResult<ZipArchive<Cursor<Vec<u8>>>> {
    let (mut package, (xml, pictures)) = (Package::new(), Slide::of(page));
    let mut links = vec![("slideLayout", LAYOUT.to_owned())];
    for png in pictures {
        let name = format!("/ppt/media/image{number}-{}.png", links.len());
        package.add(&name, &png)?;
        links.push(("image", name));
    }
    package.add_xml(&slide_name(number), "p:sld", &xml, &links)?;
    package.0.finish_into_readable()
}

fn presentation(slides: usize, trim: Trim) -> String {
    let slide =
        |index| format!(r#"<p:sldId id="{}" r:id="rId{}"/>"#, FIRST_SLIDE_ID + index, index + 3);
    let slides = String::from_iter((0..slides).map(slide));
    let size = format!(r#"cx="{}" cy="{}""#, emu(trim.width), emu(trim.height));
    format!(
        r#"<p:sldMasterIdLst><p:sldMasterId id="{MASTER_ID}" r:id="rId1"/></p:sldMasterIdLst><p:sldIdLst>{slides}</p:sldIdLst><p:sldSz {size}/><p:notesSz {size}/>"#
    )
}

fn content_types(slides: &[String]) -> String {
    let fixed = [
        (PRESENTATION, "presentationml.presentation.main"),
        (MASTER, "presentationml.slideMaster"),
        (LAYOUT, "presentationml.slideLayout"),
        (THEME, "theme"),
    ];
    let parts = fixed.into_iter().chain(slides.iter().map(|it| (&**it, "presentationml.slide")));
    let parts = String::from_iter(parts.map(|(name, kind)| {
        format!(r#"<Override PartName="{name}" ContentType="{OFFICE}.{kind}+xml"/>"#)
    }));
    format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>{parts}</Types>"#
    )
}

impl Package {
    fn new() -> Self {
        Self(ZipWriter::new(Cursor::new(Vec::new())))
    }

    /// It has no date, so the same pages give the same bytes.
    fn add(&mut self, name: &str, bytes: &[u8]) -> ZipResult<()> {
        self.0.start_file(&name[1..], SimpleFileOptions::DEFAULT.compression_level(Some(3)))?;
        Ok(self.0.write_all(bytes)?)
    }

    fn add_xml(&mut self, name: &str, root: &str, body: &str, links: &[Link]) -> ZipResult<()> {
        let xml = format!(
            r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?><{root} xmlns:a="{SCHEMAS}/drawingml/2006/main" xmlns:p="{SCHEMAS}/presentationml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships">{body}</{root}>"#
        );
        self.add(name, xml.as_bytes())?;
        if links.is_empty() { Ok(()) } else { self.add_links(name, links) }
    }

    fn add_links(&mut self, from: &str, links: &[Link]) -> ZipResult<()> {
        let (folder, file) = from.rsplit_once('/').expect("a part's name starts with a slash");
        let links = String::from_iter(links.iter().zip(1..).map(|((kind, target), id)| {
            // Some readers follow only relative links.
            let target = match target.strip_prefix(&format!("{folder}/")) {
                Some(inside) => inside.to_owned(),
                None => target.replacen("/ppt/", "../", 1),
            };
            format!(
                r#"<Relationship Id="rId{id}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        }));
        let xml = format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>"#
        );
        self.add(&format!("{folder}/_rels/{file}.rels"), xml.as_bytes())
    }
}
