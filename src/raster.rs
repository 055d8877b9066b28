//! Pixels for a view too crowded to draw shape by shape.

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

/// The colour that a view chose for each of its problem's inks.
pub type Palette<'a> = &'a dyn Fn(&str) -> Colour;

/// Declares the inks that a problem paints with. Its view gives each a colour.
macro_rules! inks {
    ($name:ident { $($ink:ident),* }) => {
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct $name { $(pub $ink: [u8; 4]),* }

        impl $name {
            fn of(palette: $crate::raster::Palette) -> Self {
                Self { $($ink: palette(stringify!($ink))),* }
            }
        }
    };
}
pub(crate) use inks;

/// A rectangle in drawing units: x runs right, y runs down.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Window {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Window {
    pub const EVERYTHING: Self =
        Self { left: f64::MIN, top: f64::MIN, right: f64::MAX, bottom: f64::MAX };

    #[inline]
    pub fn contains(&self, point: [f64; 2]) -> bool {
        self.meets(point, point)
    }

    /// Whether the window overlaps the rectangle with these opposite corners.
    #[inline]
    pub fn meets(&self, [x0, y0]: [f64; 2], [x1, y1]: [f64; 2]) -> bool {
        (x0 >= self.left || x1 >= self.left)
            && (x0 <= self.right || x1 <= self.right)
            && (y0 >= self.top || y1 >= self.top)
            && (y0 <= self.bottom || y1 <= self.bottom)
    }
}

/// A picture of one window, transparent at first.
pub struct Raster {
    pixels: Vec<Colour>,
    width: usize,
    height: usize,
    /// The top left corner, in drawing units.
    origin: [f64; 2],
    /// Pixels to one drawing unit.
    pub scale: f64,
}

impl Raster {
    pub fn new(size: [u16; 2], origin: [f64; 2], scale: f64) -> Self {
        let [width, height] = size.map(usize::from);
        Self { pixels: vec![[0; 4]; width * height], width, height, origin, scale }
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// A square of `side` pixels.
    #[inline]
    pub fn dot(&mut self, centre: [f64; 2], side: i32, colour: Colour) {
        let [x, y] = self.corner(centre, side);
        if side != 1 {
            self.fill(x..x + side, y..y + side, colour);
        } else if (x as usize) < self.width && (y as usize) < self.height {
            self.pixels[y as usize * self.width + x as usize] = colour;
        }
    }

    /// A horizontal or vertical line, `side` pixels thick, with square ends.
    #[inline]
    pub fn bar(&mut self, from: [f64; 2], to: [f64; 2], side: i32, colour: Colour) {
        let ([x0, y0], [x1, y1]) = (self.corner(from, side), self.corner(to, side));
        self.fill(x0.min(x1)..x0.max(x1) + side, y0.min(y1)..y0.max(y1) + side, colour);
    }

    /// A triangle in a square of `side` pixels, pointing `down` and `right` by -1, 0 or 1.
    pub fn arrow(
        &mut self,
        centre: [f64; 2],
        side: i32,
        (down, right): (i32, i32),
        colour: Colour,
    ) {
        let [x, y] = self.corner(centre, side);
        for layer in 0..side {
            let along = if down + right > 0 { layer } else { side - 1 - layer };
            let inset = layer / 2;
            if down == 0 {
                self.fill(x + along..x + along + 1, y + inset..y + side - inset, colour);
            } else {
                self.fill(x + inset..x + side - inset, y + along..y + along + 1, colour);
            }
        }
    }

    /// Colours every pixel by the whole-numbered point nearest to it: `line_at(y)(x)`.
    pub fn shade<Line: Fn(i32) -> Colour>(&mut self, line_at: impl Fn(i32) -> Line) {
        let nearest = |axis: usize, pixel: usize| {
            (self.origin[axis] + (pixel as f64 + 0.5) / self.scale + 0.5).floor() as i32
        };
        let xs: Vec<i32> = (0..self.width).map(|x| nearest(0, x)).collect();
        let ys: Vec<i32> = (0..self.height).map(|y| nearest(1, y)).collect();
        for (line, &y) in ys.iter().enumerate() {
            let start = line * self.width;
            // Zoomed in, most lines are as the one above.
            if line > 0 && ys[line - 1] == y {
                self.pixels.copy_within(start - self.width..start, start);
                continue;
            }
            let colour_at = line_at(y);
            for (pixel, &x) in self.pixels[start..].iter_mut().zip(&xs) {
                *pixel = colour_at(x);
            }
        }
    }

    /// The top left pixel of a square around a point. A far point is brought nearer, though still
    /// out of sight, so that sums cannot overflow.
    #[inline]
    fn corner(&self, point: [f64; 2], side: i32) -> [i32; 2] {
        const FAR: i32 = 1 << 28;
        let half = f64::from(side - 1) / 2.0;
        let x = ((point[0] - self.origin[0]) * self.scale - half).floor() as i32;
        let y = ((point[1] - self.origin[1]) * self.scale - half).floor() as i32;
        [x.clamp(-FAR, FAR), y.clamp(-FAR, FAR)]
    }

    #[inline]
    fn fill(&mut self, xs: std::ops::Range<i32>, ys: std::ops::Range<i32>, colour: Colour) {
        let clip = |pixel: i32, size: usize| (pixel.max(0) as usize).min(size);
        let (left, right) = (clip(xs.start, self.width), clip(xs.end, self.width));
        let lines = clip(ys.start, self.height)..clip(ys.end, self.height);
        // Most shapes are one pixel wide, and filling a slice has a cost of its own.
        if left + 1 == right {
            for y in lines {
                self.pixels[y * self.width + left] = colour;
            }
        } else if left < right {
            for y in lines {
                self.pixels[y * self.width..][left..right].fill(colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(draw: impl FnOnce(&mut Raster)) -> String {
        let mut raster = Raster::new([4, 3], [10.0, 20.0], 1.0);
        draw(&mut raster);
        let line =
            |line: &[Colour]| line.iter().map(|pixel| [".", "#"][pixel[3] as usize]).collect();
        raster.pixels.chunks(4).map(line).collect::<Vec<String>>().join(" ")
    }

    #[test]
    fn shapes_are_placed_from_the_origin_and_cut_at_the_border() {
        assert_eq!(picture(|raster| raster.dot([11.5, 20.5], 1, [1; 4])), ".#.. .... ....");
        let bar = |raster: &mut Raster| raster.bar([12.5, 21.5], [1e18, 21.5], 1, [1; 4]);
        assert_eq!(picture(bar), ".... ..## ....");
        assert_eq!(picture(|raster| raster.dot([-1e18, 1e18], 3, [1; 4])), ".... .... ....");
    }
}
