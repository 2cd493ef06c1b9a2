# One plot fills the image, and its coordinates are pixels from the top left corner.
set encoding utf8
set terminal {{terminal}} noenhanced font 'Arial,12' background rgb 'white'
set margins 0, 0, 0, 0
set xrange [0:{{width}}]
set yrange [{{height}}:0]
unset border
unset key
unset tics

{{labels}}
plot NaN{{plots}}
{{data}}
unset output
