"""`./run train`."""

from vision.training.recipe import main

if __name__ == "__main__":
    main()
