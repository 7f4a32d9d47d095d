//! The schoolbook algorithms, in place, on 64-bit limbs with the least significant first.

/// Gives the carry.
pub fn add(sum: &mut [u64], addend: &[u64], mut carry: bool) -> bool {
    let mut step = |(limb, &other): (&mut u64, &u64)| (*limb, carry) = limb.carrying_add(other, carry);
    // In a straight run of additions the carry stays in its flag.
    let ((groups, rest), (others, other_rest)) = (sum.as_chunks_mut::<8>(), addend.as_chunks::<8>());
    groups.iter_mut().zip(others).for_each(|(group, other)| group.iter_mut().zip(other).for_each(&mut step));
    rest.iter_mut().zip(other_rest).for_each(step);
    carry
}

pub fn negate(number: &mut [u64]) {
    let mut from_lowest_bit = number.iter_mut().skip_while(|limb| **limb == 0);
    from_lowest_bit.next().into_iter().for_each(|limb| *limb = limb.wrapping_neg());
    from_lowest_bit.for_each(|limb| *limb = !*limb);
}

/// `bits` is below 64.
pub fn shift_left(number: &mut [u64], bits: u32) {
    let mut below = 0;
    for limb in number {
        (*limb, below) = (((u128::from(*limb) << 64 | u128::from(below)) << (bits % 64) >> 64) as u64, *limb);
    }
}

/// `bits` is below 64, and they come from `above`.
pub fn shift_right(number: &mut [u64], bits: u32, mut above: u64) {
    for limb in number.iter_mut().rev() {
        (*limb, above) = (((u128::from(above) << 64 | u128::from(*limb)) >> (bits % 64)) as u64, *limb);
    }
}

/// `product` must be zero, and as long as both factors together.
pub fn multiply(product: &mut [u64], long: &[u64], short: &[u64]) {
    for (place, &factor) in short.iter().enumerate() {
        let mut carry = 0;
        for (limb, &other) in product[place..].iter_mut().zip(long) {
            (*limb, carry) = other.carrying_mul_add(factor, carry, *limb);
        }
        product[place + long.len()] = carry;
    }
}

/// Division by one limb whose top bit is set, after Möller and Granlund, "Improved division by invariant integers".
struct Reciprocal {
    divisor: u64,
    inverse: u64,
}

impl Reciprocal {
    fn new(divisor: u64) -> Reciprocal {
        Reciprocal {
            divisor,
            inverse: ((u128::from(!divisor) << 64 | u128::from(u64::MAX)) / u128::from(divisor)) as u64,
        }
    }

    /// The quotient and the remainder. `high` must be below the divisor.
    fn divide(&self, high: u64, low: u64) -> (u64, u64) {
        let estimate = u128::from(self.inverse) * u128::from(high) + (u128::from(high) << 64 | u128::from(low));
        let quotient = ((estimate >> 64) as u64).wrapping_add(1);
        let rest = low.wrapping_sub(quotient.wrapping_mul(self.divisor));
        let excess = u64::from(rest > estimate as u64);
        let (quotient, rest) = (quotient.wrapping_sub(excess), rest.wrapping_add(self.divisor & excess.wrapping_neg()));
        if rest >= self.divisor { (quotient + 1, rest - self.divisor) } else { (quotient, rest) }
    }
}

/// Knuth's algorithm D. Leaves the remainder in the first `divisor.len()` limbs and the quotient in the others.
/// The dividend must be the longer, with a zero for its last limb, and the divisor's last must not be zero.
pub fn divide(dividend: &mut [u64], divisor: &mut [u64]) {
    let length = divisor.len();
    let bits = divisor[length - 1].leading_zeros();
    shift_left(divisor, bits);
    shift_left(dividend, bits);
    // The zero on top mostly makes the first digit zero.
    let is_first_zero = dividend[dividend.len() - 1] == 0 && dividend[dividend.len() - 2] < divisor[length - 1];
    let reciprocal = Reciprocal::new(divisor[length - 1]);
    for place in (0..dividend.len() - length - usize::from(is_first_zero)).rev() {
        let (window, above) = dividend[place..].split_at_mut(length);
        if let [only] = window {
            (above[0], *only) = reciprocal.divide(above[0], *only);
            continue;
        }
        let mut digit = u64::MAX;
        if above[0] < reciprocal.divisor {
            let (estimate, rest) = reciprocal.divide(above[0], window[length - 1]);
            let (low, high) = estimate.carrying_mul(divisor[length - 2], 0);
            digit = estimate - u64::from((high, low) > (rest, window[length - 2]));
        }
        let mut borrow = 0;
        for (limb, &other) in window.iter_mut().zip(&*divisor) {
            let (low, high) = other.carrying_mul(digit, borrow);
            let (difference, wraps) = limb.overflowing_sub(low);
            (*limb, borrow) = (difference, high + u64::from(wraps));
        }
        let mut top = above[0].wrapping_sub(borrow);
        while top != 0 {
            digit -= 1;
            top = top.wrapping_add(add(window, divisor, false).into());
        }
        above[0] = digit;
    }
    shift_right(&mut dividend[..length], bits, 0);
}
