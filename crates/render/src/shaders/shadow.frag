void main() { texel(); }
