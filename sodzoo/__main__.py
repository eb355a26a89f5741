from sodzoo.cli import main

main()
