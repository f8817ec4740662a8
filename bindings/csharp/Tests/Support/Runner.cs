using System.Reflection;

namespace BregKern.Tests;

/// <summary>
/// Runs every [Test], or those whose names contain the argument. Debian's NUnit has the assertions, but its own runner
/// needs Mono. Run it from the root of the checkout.
/// </summary>
internal static class Runner
{
    private static int Main(string[] arguments)
    {
        MethodInfo[] tests =
        [
            .. from type in typeof(Runner).Assembly.GetTypes()
               from method in type.GetMethods()
               where method.IsDefined(typeof(TestAttribute)) && arguments.All(Name(method).Contains)
               select method,
        ];
        int failures = tests.Count(Fails);
        Console.WriteLine($"{tests.Length} tests, {failures} failed");
        return tests.Length > 0 && failures == 0 ? 0 : 1;
    }

    private static string Name(MethodInfo test) => $"{test.DeclaringType!.Name}.{test.Name}";

    private static bool Fails(MethodInfo test)
    {
        try
        {
            test.CreateDelegate<Action>()();
            return false;
        }
        catch (IgnoreException skip)
        {
            Console.WriteLine($"SKIPPED {Name(test)}: {skip.Message}");
            return false;
        }
        catch (Exception failure)
        {
            Console.WriteLine($"FAILED {Name(test)}: {failure}");
            return true;
        }
    }
}
