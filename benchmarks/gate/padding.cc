// Linked first, this moves all other code by an odd distance.
asm(".pushsection .text\n.skip 2992\n.popsection");
