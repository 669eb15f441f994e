// The frame that a clip shows at a time, worked out by hand. The generated header, the compositor,
// the report's script, the animated preview and the engines that play the exports each do this sum,
// and are all held to these rows.
// C includes this file and Python parses it, so keep to one row a line.
//
// EVEN(frames, loop, fps, seconds, frame)
// TIMED(loop, seconds, frame, durations_ms...)

// A loop wraps.
EVEN(4, true, 10, 0, 0)
EVEN(4, true, 10, 0.0999, 0)
EVEN(4, true, 10, 0.1, 1)
EVEN(4, true, 10, 0.35, 3)
EVEN(4, true, 10, 0.4, 0)
EVEN(4, true, 10, 0.95, 1)
EVEN(4, true, 10, 1000000000.35, 3)
EVEN(3, true, 12.5, 0.08, 1)
EVEN(3, true, 12.5, 0.23, 2)
EVEN(3, true, 12.5, 0.24, 0)
EVEN(1, true, 10, 5.55, 0)
EVEN(2, true, 0.5, 1.99, 0)
EVEN(2, true, 0.5, 2, 1)

// Any other clip holds its last frame.
EVEN(6, false, 10, 0.4, 4)
EVEN(6, false, 10, 0.5, 5)
EVEN(6, false, 10, 0.6, 5)
EVEN(6, false, 10, 1.3, 5)
EVEN(6, false, 10, 1e300, 5)
EVEN(6, false, 10, INFINITY, 5)
EVEN(1, false, 10, 0.25, 0)

// Times that fall just short of a frame's start: 0.7 as a float, 0.1 added eight times, and one
// whose product is 28.999999999999996.
EVEN(9, true, 10, 0.699999988079071, 7)
EVEN(9, true, 10, 0.7999999999999999, 8)
EVEN(30, false, 50, 0.58, 29)

// What is no time in the clip gives its first frame.
EVEN(4, true, 10, -1e-9, 0)
EVEN(4, true, 10, -0.25, 0)
EVEN(4, true, 10, -INFINITY, 0)
EVEN(4, true, 10, NAN, 0)
EVEN(6, false, 10, -0.25, 0)
EVEN(6, false, 10, NAN, 0)

// So does a loop that has run for more frames than an integer holds.
EVEN(3, true, 12.5, 1e17, 0)
EVEN(3, true, 12.5, 1e300, 0)
EVEN(3, true, 12.5, INFINITY, 0)

// Each frame lasts as long as its duration says. These begin at 0, 0.08, 0.16, 0.36 and 0.4, and
// the clip ends at 0.5.
TIMED(true, 0, 0, 80, 80, 200, 40, 100)
TIMED(true, 0.07, 0, 80, 80, 200, 40, 100)
TIMED(true, 0.08, 1, 80, 80, 200, 40, 100)
TIMED(true, 0.15, 1, 80, 80, 200, 40, 100)
TIMED(true, 0.16, 2, 80, 80, 200, 40, 100)
TIMED(true, 0.25, 2, 80, 80, 200, 40, 100)
TIMED(true, 0.35, 2, 80, 80, 200, 40, 100)
TIMED(true, 0.36, 3, 80, 80, 200, 40, 100)
TIMED(true, 0.38, 3, 80, 80, 200, 40, 100)
TIMED(true, 0.4, 4, 80, 80, 200, 40, 100)
TIMED(true, 0.49, 4, 80, 80, 200, 40, 100)
TIMED(true, 0.5, 0, 80, 80, 200, 40, 100)
TIMED(true, 0.7, 2, 80, 80, 200, 40, 100)
TIMED(true, 0.86, 3, 80, 80, 200, 40, 100)
TIMED(true, 1000000000.38, 3, 80, 80, 200, 40, 100)
TIMED(true, -0.25, 0, 80, 80, 200, 40, 100)
TIMED(true, NAN, 0, 80, 80, 200, 40, 100)
TIMED(true, INFINITY, 0, 80, 80, 200, 40, 100)
TIMED(false, 0.02, 0, 30, 300, 50)
TIMED(false, 0.04, 1, 30, 300, 50)
TIMED(false, 0.3, 1, 30, 300, 50)
TIMED(false, 0.34, 2, 30, 300, 50)
TIMED(false, 0.9, 2, 30, 300, 50)
TIMED(false, 1e300, 2, 30, 300, 50)
TIMED(false, INFINITY, 2, 30, 300, 50)
TIMED(false, -1e-9, 0, 30, 300, 50)

// Durations need not be whole, and the second of these times is 0.7 as a float.
TIMED(true, 0.03, 1, 16.5, 33.5, 650)
TIMED(true, 0.699999988079071, 0, 16.5, 33.5, 650)
TIMED(true, 0.76, 2, 16.5, 33.5, 650)
