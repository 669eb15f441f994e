// The frame that a clip shows at a time, worked out by hand. The generated header, the compositor,
// the report's script and the animated preview each do this sum, and are all held to these rows.
// C includes this file and Python parses it, so keep to one row a line.
//
// {frames, loop, fps, seconds, frame},

// A loop wraps.
{4, true, 10, 0, 0},
{4, true, 10, 0.0999, 0},
{4, true, 10, 0.1, 1},
{4, true, 10, 0.35, 3},
{4, true, 10, 0.4, 0},
{4, true, 10, 0.95, 1},
{4, true, 10, 1000000000.35, 3},
{3, true, 12.5, 0.08, 1},
{3, true, 12.5, 0.23, 2},
{3, true, 12.5, 0.24, 0},
{1, true, 10, 5.55, 0},
{2, true, 0.5, 1.99, 0},
{2, true, 0.5, 2, 1},

// Any other clip holds its last frame.
{6, false, 10, 0.4, 4},
{6, false, 10, 0.5, 5},
{6, false, 10, 0.6, 5},
{6, false, 10, 1.3, 5},
{6, false, 10, 1e300, 5},
{6, false, 10, INFINITY, 5},
{1, false, 10, 0.25, 0},

// Times that fall just short of a frame's start: 0.7 as a float, 0.1 added eight times, and one
// whose product is 28.999999999999996.
{9, true, 10, 0.699999988079071, 7},
{9, true, 10, 0.7999999999999999, 8},
{30, false, 50, 0.58, 29},

// What is no time in the clip gives its first frame.
{4, true, 10, -1e-9, 0},
{4, true, 10, -0.25, 0},
{4, true, 10, -INFINITY, 0},
{4, true, 10, NAN, 0},
{6, false, 10, -0.25, 0},
{6, false, 10, NAN, 0},

// So does a loop that has run for more frames than an integer holds.
{3, true, 12.5, 1e17, 0},
{3, true, 12.5, 1e300, 0},
{3, true, 12.5, INFINITY, 0},
