// assets/viewer.go declares this, from the .glsl files.
declare const shaders: Record<'common' | 'backdrop' | 'develop' | 'shadow' | 'strands' | 'surface', string>;
