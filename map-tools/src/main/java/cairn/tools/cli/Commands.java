package cairn.tools.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses and runs a command line, building only the subcommand that it names. */
public final class Commands {
    /** Not lambdas: one of a picocli interface keeps dozens of its classes out of the quick-start archive. */
    private record Reporter(PrintWriter err)
            implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException wrong, String[] args) {
            return reportUsage(wrong, err);
        }

        @Override
        public int handleExecutionException(Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
            return reportFailure(failure, err);
        }
    }

    private Commands() {}

    /** Returns the exit status: 0 done, 1 failed, 2 wrong usage. */
    public static int run(CommandGroup root, List<String> args, PrintWriter out, PrintWriter err) {
        Reporter reporter = new Reporter(err);
        CommandLine line = build(root, args)
                .setOut(out)
                .setErr(err)
                .registerConverter(Path.class, new TypedPath())
                .setExpandAtFiles(false) // "@home" is a fine name for a marker
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler(reporter)
                .setExecutionExceptionHandler(reporter);
        try {
            return line.execute(args.toArray(new String[0]));
        } catch (OutOfMemoryError | LinkageError failure) {
            return reportFailure(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static CommandLine build(Object command, List<String> args) {
        CommandLine line = new CommandLine(command);
        offerHelp(line.getCommandSpec());
        if (line.getCommand() instanceof CommandGroup group) {
            for (Class<?> subcommand : group.subcommands()) {
                if (!args.isEmpty()
                        && subcommand.getAnnotation(Command.class).name().equals(args.get(0))) {
                    return line.addSubcommand(build(subcommand, args.subList(1, args.size())));
                }
            }
            // None was named, so help or a suggestion follows, and those need them all.
            group.subcommands().forEach(subcommand -> line.addSubcommand(build(subcommand, List.of())));
        }
        return line;
    }

    private static void offerHelp(CommandSpec spec) {
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        spec.subcommands().values().forEach(subcommand -> offerHelp(subcommand.getCommandSpec()));
    }

    /** An address that was typed in the wrong place is quoted in the error, but its password or token is not. */
    private static String safe(String message) {
        return TerminalText.lines(message.replaceAll("(?i)(postgres(?:ql)?:/+[^\\s:/@]*:)\\S*@", "$1***@")
                .replaceAll("(?i)([?&]\\w*password=)[^\\s&]*[^\\s&':]", "$1***")
                .replaceAll("(?i)(https?:/+\\S*?/client/)[^\\s':]+", "$1***"));
    }

    private static int reportUsage(ParameterException wrong, PrintWriter err) {
        err.println("cairn: " + safe(String.valueOf(wrong.getMessage())));
        UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private static int reportFailure(Throwable failure, PrintWriter err) {
        err.println("cairn: " + safe(Failure.describe(failure)));
        if (Boolean.getBoolean("cairn.trace")) {
            failure.printStackTrace(err);
        }
        return ExitCode.SOFTWARE;
    }
}
