//! The functions that `libm` does not give to the bit as `StrictMath` and V8 define them. It uses other formulas,
//! or adds up the same parts in another order.

use core::f64::consts::{FRAC_2_PI, LOG10_E};

const LN2: [f64; 2] = [f64::from_bits(0x3FE6_2E42_FEE0_0000), f64::from_bits(0x3DEA_39EF_3579_3C76)];
const LOG10_2: [f64; 2] = [f64::from_bits(0x3FD3_4413_509F_6000), f64::from_bits(0x3D59_FEF3_11F1_2B36)];
/// A right angle in three short parts, each with all that it leaves out.
const RIGHT_ANGLE: [[u64; 2]; 3] = [
    [0x3FF9_21FB_5440_0000, 0x3DD0_B461_1A62_6331],
    [0x3DD0_B461_1A60_0000, 0x3BA3_198A_2E03_7073],
    [0x3BA3_198A_2E00_0000, 0x397B_839A_2520_49C1],
];
/// Up to this angle, the multiples of those parts are exact.
const LARGEST_ANGLE: f64 = 823_549.0;

// Coefficients, from the highest power.
const LOGARITHM: [u64; 7] = [
    0x3FC2_F112_DF3E_5244,
    0x3FC3_9A09_D078_C69F,
    0x3FC7_4664_96CB_03DE,
    0x3FCC_71C5_1D8E_78AF,
    0x3FD2_4924_9422_9359,
    0x3FD9_9999_9997_FA04,
    0x3FE5_5555_5555_5593,
];
const CUBE_ROOT: [u64; 5] =
    [0x3FC2_B000_D4E4_EDD7, 0xBFE8_44CB_BEE7_51D9, 0x3FF9_F160_4A49_D6C2, 0xBFFE_28E0_92F0_2420, 0x3FFE_03E6_0F61_E692];
const SINE: [u64; 5] =
    [0x3DE5_D93A_5ACF_D57C, 0xBE5A_E5E6_8A2B_9CEB, 0x3EC7_1DE3_57B1_FE7D, 0xBF2A_01A0_19C1_61D5, 0x3F81_1111_1110_F8A6];
const SINE_OF_CUBE: f64 = f64::from_bits(0xBFC5_5555_5555_5549);
const COSINE: [u64; 6] = [
    0xBDA8_FAE9_BE88_38D4,
    0x3E21_EE9E_BDB4_B1C4,
    0xBE92_7E4F_809C_52AD,
    0x3EFA_01A0_19CB_1590,
    0xBF56_C16C_16C1_5177,
    0x3FA5_5555_5555_554C,
];

#[inline(always)]
fn polynomial(coefficients: &[u64], x: f64) -> f64 {
    coefficients.iter().map(|&bits| f64::from_bits(bits)).reduce(|sum, term| sum * x + term).unwrap_or_default()
}

fn high_word(x: f64) -> u32 {
    (x.abs().to_bits() >> 32) as u32
}

fn of_high_word(word: u32) -> f64 {
    f64::from_bits(u64::from(word) << 32)
}

/// A positive, finite number as one from 1 up to 2, and the power of two that it was divided by.
fn split(x: f64) -> Option<(f64, f64)> {
    let (half, exponent) = libm::frexp(x);
    (x > 0.0 && x.is_finite()).then_some((2.0 * half, f64::from(exponent - 1)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_log(x: f64) -> f64 {
    let Some((scaled, doublings)) = split(x) else { return libm::log(x) };
    let leading = high_word(scaled) & 0xF_FFFF;
    let (excess, doublings) =
        if leading >= 0x6_A09C { (scaled / 2.0 - 1.0, doublings + 1.0) } else { (scaled - 1.0, doublings) };
    let [high, low] = LN2.map(|part| doublings * part);
    let ratio = excess / (2.0 + excess);
    let (square, half_square) = (ratio * ratio, 0.5 * excess * excess);
    let fourth = square * square;
    let [a, b, c, d, e, f, g] = LOGARITHM;
    let series = square * polynomial(&[a, c, e, g], fourth) + fourth * polynomial(&[b, d, f], fourth);
    let shortfall = match leading {
        0 | 0xF_FFFE.. => excess * excess * (0.5 - excess * (1.0 / 3.0)) - low,
        0x6_147A..=0x6_B851 => half_square - (ratio * (half_square + series) + low),
        _ => ratio * (excess - series) - low,
    };
    high - (shortfall - excess)
}

#[unsafe(no_mangle)]
extern "C" fn ark_log10(x: f64) -> f64 {
    let Some((scaled, doublings)) = split(x) else { return libm::log(x) };
    let (scaled, doublings) = if doublings < 0.0 { (scaled / 2.0, doublings + 1.0) } else { (scaled, doublings) };
    doublings * LOG10_2[1] + LOG10_E * ark_log(scaled) + doublings * LOG10_2[0]
}

#[unsafe(no_mangle)]
extern "C" fn ark_log1p(x: f64) -> f64 {
    let sum = if x < 9_007_199_254_740_992.0 { 1.0 + x } else { x };
    let Some((scaled, doublings)) = split(sum) else { return libm::log(sum) };
    if high_word(x) < 0x3E20_0000 {
        return x - x * x * 0.5;
    }
    let leading = high_word(scaled) & 0xF_FFFF;
    let is_near_zero = high_word(x) < if x > 0.0 { 0x3FDA_827A } else { 0x3FD2_BEC4 };
    let lost = if doublings > 0.0 { 1.0 - (sum - x) } else { x - (sum - 1.0) };
    let (excess, doublings) = match leading {
        _ if is_near_zero => (x, 0.0),
        0x6_A09E.. => (scaled / 2.0 - 1.0, doublings + 1.0),
        _ => (scaled - 1.0, doublings),
    };
    let [high, low] = LN2.map(|part| doublings * part);
    let low = if doublings == 0.0 || sum == x { low } else { low + lost / sum };
    let (ratio, half_square) = (excess / (2.0 + excess), 0.5 * excess * excess);
    let series = ratio * ratio * polynomial(&LOGARITHM, ratio * ratio);
    let shortfall = match leading {
        0 | 0xF_FFFD.. if !is_near_zero => half_square * (1.0 - excess * (2.0 / 3.0)) - low,
        _ => half_square - (ratio * (half_square + series) + low),
    };
    high - (shortfall - excess)
}

/// The nearest number of right angles, and what is left over in two parts.
fn reduce(angle: f64) -> (i32, f64, f64) {
    let turns = (angle * FRAC_2_PI + 0.5) as i32;
    let [first, later @ ..] = RIGHT_ANGLE.map(|parts| parts.map(|bits| f64::from(turns) * f64::from_bits(bits)));
    let (mut left, mut owed) = (angle - first[0], first[1]);
    for ([part, rest], bits_to_spare) in later.into_iter().zip([16, 49]) {
        if (high_word(angle) >> 20).saturating_sub(high_word(left - owed) >> 20) > bits_to_spare {
            (left, owed) = (left - part, rest - ((left - (left - part)) - part));
        }
    }
    (turns, left - owed, (left - (left - owed)) - owed)
}

/// The sine of an angle that is not negative, and is first turned by so many right angles.
#[inline(always)]
fn turned_sine(angle: f64, turn: i32) -> f64 {
    let is_reduced = high_word(angle) > 0x3FE9_21FB;
    let (turns, x, rest) = if is_reduced { reduce(angle) } else { (0, angle, 0.0) };
    let square = x * x;
    let size = if (turns + turn) & 1 == 1 {
        let lent = match high_word(x) {
            ..0x3FD3_3333 => 0.0,
            word @ ..=0x3FE9_0000 => of_high_word(word) / 4.0,
            _ => 0.28125,
        };
        (1.0 - lent) - ((0.5 * square - lent) - (square * (square * polynomial(&COSINE, square)) - x * rest))
    } else {
        let (cube, series) = (square * x, polynomial(&SINE, square));
        match is_reduced {
            true => x - ((square * (0.5 * rest - cube * series) - rest) - cube * SINE_OF_CUBE),
            false => x + cube * (SINE_OF_CUBE + square * series),
        }
    };
    if (turns + turn) & 2 == 0 { size } else { -size }
}

#[unsafe(no_mangle)]
extern "C" fn ark_sin(x: f64) -> f64 {
    if x.abs() <= LARGEST_ANGLE { turned_sine(x.abs(), 0) * 1f64.copysign(x) } else { libm::sin(x) }
}

#[unsafe(no_mangle)]
extern "C" fn ark_cos(x: f64) -> f64 {
    if x.abs() <= LARGEST_ANGLE { turned_sine(x.abs(), 1) } else { libm::cos(x) }
}

#[unsafe(no_mangle)]
extern "C" fn ark_tanh(x: f64) -> f64 {
    let is_small = x.abs() < 1.0;
    let grown = libm::expm1(x.abs() * if is_small { -2.0 } else { 2.0 });
    (if is_small { -grown / (grown + 2.0) } else { 1.0 - 2.0 / (grown + 2.0) }).copysign(x)
}

/// `exp(x) / 2`, which may be finite where `exp(x)` is not.
fn half_exp(x: f64) -> f64 {
    if high_word(x) < 0x4086_2E42 { 0.5 * libm::exp(x) } else { 0.5 * libm::exp(0.5 * x) * libm::exp(0.5 * x) }
}

#[unsafe(no_mangle)]
extern "C" fn ark_sinh(x: f64) -> f64 {
    let size = x.abs();
    if size >= 22.0 {
        return half_exp(size).copysign(x);
    }
    let grown = libm::expm1(size);
    (0.5 * if size < 1.0 { 2.0 * grown - grown * grown / (grown + 1.0) } else { grown + grown / (grown + 1.0) })
        .copysign(x)
}

#[unsafe(no_mangle)]
extern "C" fn ark_cosh(x: f64) -> f64 {
    let size = x.abs();
    if size >= 22.0 {
        half_exp(size)
    } else if high_word(size) < 0x3FD6_2E43 {
        let grown = libm::expm1(size);
        1.0 + grown * grown / (2.0 * (1.0 + grown))
    } else {
        let power = libm::exp(size);
        0.5 * power + 0.5 / power
    }
}

/// Guesses from the exponent, lets `refine` bring that to a short number just over the root, and takes one exact step.
#[inline(always)]
fn cube_root(x: f64, refine: impl Fn(f64, f64) -> f64) -> f64 {
    let size = x.abs();
    if size == 0.0 || !size.is_finite() {
        return x;
    }
    let guess = match size.is_normal() {
        true => high_word(size) / 3 + 0x2A9F_7893,
        false => high_word(libm::scalbn(size, 54)) / 3 + 0x297F_7893,
    };
    let root = refine(of_high_word(guess), size);
    let quotient = size / (root * root);
    (root + root * ((quotient - root) / (2.0 * root + quotient))).copysign(x)
}

#[unsafe(no_mangle)]
extern "C" fn ark_strict_cbrt(x: f64) -> f64 {
    cube_root(x, |guess, size| {
        let shifted = 19.0 / 35.0 + guess * guess / size * guess;
        let factor = 5.0 / 14.0 + 45.0 / 28.0 / (shifted + 99.0 / 70.0 - 864.0 / 1225.0 / shifted);
        of_high_word(high_word(guess * factor) + 1)
    })
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_cbrt(x: f64) -> f64 {
    cube_root(x, |guess, size| {
        let ratio = guess * guess * (guess / size);
        let factor = polynomial(&CUBE_ROOT[2..], ratio) + ratio * ratio * ratio * polynomial(&CUBE_ROOT[..2], ratio);
        f64::from_bits(((guess * factor).to_bits() + (1 << 31)) >> 30 << 30)
    })
}

#[unsafe(no_mangle)]
extern "C" fn ark_hypot(x: f64, y: f64) -> f64 {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if !x.is_finite() || !y.is_finite() || short == 0.0 || high_word(long) - high_word(short) > 60 << 20 {
        return if long.is_infinite() { long } else { x.abs() + y.abs() };
    }
    // Scaling keeps the squares in range, and splitting each factor keeps the largest products exact.
    let (_, doublings) = libm::frexp(long);
    let [long, short] = [long, short].map(|side| libm::scalbn(side, -doublings));
    let [long_lead, short_lead] = [long, short].map(|side| of_high_word(high_word(side)));
    let gap = long - short;
    let square = if gap > short {
        long_lead * long_lead + (short * short + (long - long_lead) * (long + long_lead))
    } else {
        let rest = 2.0 * long_lead * (short - short_lead) + 2.0 * (long - long_lead) * short;
        2.0 * long_lead * short_lead + (gap * gap + rest)
    };
    libm::scalbn(libm::sqrt(square), doublings)
}
