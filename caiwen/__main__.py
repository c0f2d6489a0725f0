from caiwen.cli import main

main()
