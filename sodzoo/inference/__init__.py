"""From images to saliency maps."""
